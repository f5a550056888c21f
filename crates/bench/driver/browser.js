// Chromium, with the benchmark's wasm and the modules of page/ loaded in it.

import { spawnSync } from "node:child_process";
import { chromium } from "playwright-core";
import { files, listen } from "../../../scripts/site/serve.js";

/** @typedef {Awaited<ReturnType<typeof openBench>>} Bench */

/**
 * Keeps a process's main thread on the first core, where the system allows it. Shared cores differ in speed
 * from second to second, so contenders must take their turns on the same one.
 * @param {number | undefined} id
 */
export function pinToOneCore(id) {
  spawnSync("taskset", ["--pid", "--cpu-list", "0", String(id)]);
}

/**
 * @param {string} folder holds the built wasm, page/ and the native peers
 * @param {string[]} rows only rows whose names contain one of these are run; with none, all are
 */
export async function openBench(folder, rows) {
  const serveFiles = files(folder);
  const server = await listen((request, response) => {
    // An isolated page has a clock of 5 microseconds, not 100.
    response.setHeader("Cross-Origin-Opener-Policy", "same-origin");
    response.setHeader("Cross-Origin-Embedder-Policy", "require-corp");
    serveFiles(request, response);
  });
  const args = ["--disable-gpu", "--disable-quic"];
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args });
  const page = await browser.newPage();
  await page.goto(server.url);
  // The engine's helper threads start with its first module, and are to stay free.
  await page.evaluate("import('./page/common.js').then(() => {})");
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  for (const { type, id } of processInfo) if (type === "renderer") pinToOneCore(id);

  /**
   * Calls a function of page/MODULE.js.
   * @param {string} module
   * @param {string} name
   * @param {unknown} [argument]
   * @returns {Promise<import("playwright-core").JSHandle>}
   */
  const call = (module, name, argument) =>
    page.evaluateHandle(async ({ file, name, argument }) => (await import(file))[name](argument), {
      file: `./page/${module}.js`,
      name,
      argument,
    });

  return {
    folder,
    url: server.url,
    browser,
    call,

    /** @param {string} row */
    wants: (row) => rows.length === 0 || rows.some((text) => row.toLowerCase().includes(text.toLowerCase())),

    /**
     * Sets up the contenders that a function of page/MODULE.js makes.
     * @param {string} module
     * @param {string} maker
     * @param {unknown} [argument]
     * @returns {Promise<import("./race.js").Contenders>}
     */
    async inBrowser(module, maker, argument) {
      const made = await call(module, maker, argument);
      const names = await made.evaluate((made) => Object.keys(made));
      return Object.fromEntries(names.map((name) => [name, () => made.evaluate((made, name) => made[name](), name)]));
    },

    async close() {
      await browser.close();
      server.close();
    },
  };
}
