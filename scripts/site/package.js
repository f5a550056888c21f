// Finishes a folder that Trunk has built, for any game made with vblank. It minifies the page, then adds
// NAME.html (the whole game in one file), NAME-itch.zip, and a service worker for playing offline.
// Elements marked `data-site` lead to other pages of the site, so the file and the zip leave them out.
// Usage: node scripts/site/package.js FOLDER NAME [--pack]

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { zipSync } from "fflate";
import { bundleInline, isMain, minify, minifyInline } from "./files.js";
import { packPage } from "./pack.js";
import { shrinkModules } from "./shrink.js";

const WORKER = "offline.js";
const REGISTER = `<script data-site>try{navigator.serviceWorker.register("${WORKER}").catch(()=>{})}catch{}</script>`;

/** @typedef {Map<string, Buffer>} Files The contents of a folder, by relative path. */

/**
 * @param {string} folder
 * @param {string[]} except
 * @returns {Files}
 */
function readFolder(folder, except) {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => !except.includes(name) && statSync(path.join(folder, name)).isFile())
    .sort();
  return new Map(names.map((name) => [name, readFileSync(path.join(folder, name))]));
}

/** @param {string} html */
function withoutSiteLinks(html) {
  return html.replace(/<(\w+)[^>]* data-site\b.*?<\/\1>/gs, "").replace(/<link rel="?manifest[^>]*>/, "");
}

/**
 * A page opened from disk may not fetch its neighbours, so everything goes inside it.
 * @param {string} html
 * @param {Files} files
 * @param {string} folder
 */
function singleFile(html, files, folder) {
  /** @type {Record<string, string>} */
  const types = { css: "text/css", png: "image/png", svg: "image/svg+xml", wasm: "application/wasm" };
  /** @param {string} text */
  const embed = (text) =>
    text.replace(/(["'])(?:\.\/)?([^"'\s]+\.(css|png|svg|wasm))\1/g, (whole, quote, name, extension) => {
      const bytes = files.get(name);
      return bytes ? `${quote}data:${types[extension]};base64,${bytes.toString("base64")}${quote}` : whole;
    });
  return embed(bundleInline(html, folder).replace(/<link rel="?(modulepreload|preload|apple-touch-icon)[^>]*>/g, ""));
}

/**
 * The worker's text changes with any file, which is how a browser learns of a new release.
 * @param {Files} files
 */
function serviceWorker(files) {
  const hash = createHash("sha256");
  for (const [name, bytes] of files) hash.update(name).update(bytes);
  const release = { version: hash.digest("hex").slice(0, 16), files: [...files.keys()] };
  const source = readFileSync(new URL("../../www/offline.js", import.meta.url), "utf8");
  return minify(source.replace(/const RELEASE = .*/, () => `const RELEASE = ${JSON.stringify(release)};`));
}

/**
 * @param {string} folder
 * @param {string} name
 * @param {boolean} packed whether to pack the wasm, which is worth it from about 100 kB
 */
export function finish(folder, name, packed = false) {
  shrinkModules(folder);
  if (packed) packPage(folder);
  const files = readFolder(folder, [WORKER, `${name}.html`, `${name}-itch.zip`]);
  const html = minifyInline(String(files.get("index.html")).replace(REGISTER, ""));
  const alone = withoutSiteLinks(html);
  files.set("index.html", Buffer.from(html.replace(/<\/body>|$/, `${REGISTER}$&`)));

  /** @type {(file: string, contents: string | Uint8Array) => void} */
  const write = (file, contents) => writeFileSync(path.join(folder, file), contents);
  write("index.html", String(files.get("index.html")));
  write(WORKER, serviceWorker(files));
  write(`${name}.html`, singleFile(alone, files, folder));
  write(`${name}-itch.zip`, zipSync({ ...Object.fromEntries(files), "index.html": Buffer.from(alone) }));
}

if (isMain(import.meta.url)) {
  const [folder, name = "", option] = process.argv.slice(2);
  if (!/^[\w-]+$/.test(name) || name === "index" || (option && option !== "--pack") || !existsSync(path.join(folder, "index.html"))) {
    console.error("Usage: node scripts/site/package.js FOLDER NAME [--pack]");
    console.error("FOLDER holds Trunk's index.html. NAME is letters, digits and hyphens, and is not `index`.");
    process.exit(2);
  }
  finish(folder, name, option === "--pack");
}
