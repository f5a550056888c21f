// A static file server for this computer only, used by scripts/play and by the end-to-end tests.
// Usage: node scripts/site/serve.js FOLDER [PORT]

import { once } from "node:events";
import { readFile, stat } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { isMain } from "./files.js";

/** @typedef {import("node:http").RequestListener} RequestListener */

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/**
 * Answers requests with the files in `folder`, as if it were hosted at the URL path `under`.
 * @param {string} folder
 * @param {string} under
 * @returns {RequestListener}
 */
export function files(folder, under = "/") {
  return async (request, response) => {
    try {
      const { pathname, search } = new URL(request.url ?? "/", "http://127.0.0.1");
      if (!pathname.startsWith(under)) throw new Error("outside the site");
      // Normalised from the root, ".." cannot climb out of the folder.
      let file = path.join(folder, path.normalize(`/${decodeURIComponent(pathname.slice(under.length))}`));
      if ((await stat(file)).isDirectory()) {
        if (!pathname.endsWith("/")) {
          response.writeHead(302, { location: `./${path.posix.basename(pathname)}/${search}` }).end();
          return;
        }
        file = path.join(file, "index.html");
      }
      const body = await readFile(file);
      const type = TYPES[path.extname(file)] ?? "application/octet-stream";
      response.writeHead(200, { "content-type": type, "cache-control": "no-cache" }).end(body);
    } catch {
      response.writeHead(404, { "content-type": "text/plain" }).end("Not found, or not built yet.\n");
    }
  };
}

/**
 * Listens on loopback. Port 0 is any free one.
 * @param {RequestListener} answer
 * @param {number} port
 */
export async function listen(answer, port = 0) {
  const server = createServer(answer).listen(port, "127.0.0.1");
  await once(server, "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${address.port}/`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

if (isMain(import.meta.url)) {
  const [folder = "dist", port = "0"] = process.argv.slice(2);
  const { url } = await listen(files(folder), Number(port)).catch(() => listen(files(folder)));
  console.log(`\n    Play at ${url}\n\nCtrl-C stops the server.`);
}
