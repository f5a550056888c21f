// The time from asking for the game's page to its first frame, on a slow line and a slow processor.

import { readFile } from "node:fs/promises";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { listen } from "../../../../scripts/site/serve.js";
import { median, race, summary } from "../race.js";

const LINE = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
export const CPU_SLOWDOWN = 4;
/** The types that a browser insists on. @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };

/**
 * Serves a folder gzipped, as a static host does.
 * @param {string} folder
 */
function serveGzipped(folder) {
  /** @type {Map<string, Buffer>} */
  const gzipped = new Map();
  return listen(async (request, response) => {
    const name = path.basename(new URL(request.url ?? "/", "http://127.0.0.1").pathname) || "index.html";
    try {
      if (!gzipped.has(name)) gzipped.set(name, gzipSync(await readFile(path.join(folder, name))));
      const type = TYPES[path.extname(name)] ?? "application/octet-stream";
      response.writeHead(200, { "content-type": type, "content-encoding": "gzip" }).end(gzipped.get(name));
    } catch {
      response.writeHead(404).end();
    }
  });
}

/** Runs in the page, before its own scripts. */
function watchForFirstFrame() {
  const { putImageData } = CanvasRenderingContext2D.prototype;
  const firstFrame = new Promise((resolve) => {
    CanvasRenderingContext2D.prototype.putImageData = function (/** @type {unknown[]} */ ...values) {
      Reflect.apply(putImageData, this, values);
      resolve(performance.now());
    };
  });
  Object.assign(window, { firstFrame });
}

/**
 * A first visit to the page in `folder`, as a contender.
 * @param {import("playwright-core").Browser} browser
 * @param {string} folder
 */
export async function firstVisit(browser, folder, query = "") {
  const server = await serveGzipped(folder);
  const visit = async () => {
    const page = await browser.newPage();
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", LINE);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
    await page.addInitScript(watchForFirstFrame);
    await page.goto(server.url + query, { waitUntil: "commit" });
    const ms = Number(await page.evaluate("firstFrame"));
    await page.close();
    return { ms };
  };
  return { visit, close: server.close };
}

/** @param {import("../browser.js").Bench} bench */
export async function loading(bench) {
  const { visit, close } = await firstVisit(bench.browser, path.join(bench.folder, "site"));
  const times = await race({ visit }, 1 / 8).finally(close);
  console.log(`\nTo the game's first frame, ms: ${summary(times.visit)}`);
  return { first_frame_seconds: median(times.visit) / 1000 };
}
