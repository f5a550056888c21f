// What every end-to-end test needs: a built folder on a loopback server, a page in real Chromium, and ways to
// point at game pixels and read them back. Everything is closed when its test ends, and an error in the page,
// a missing file or a request to another host fails the test.

import assert from "node:assert/strict";
import { accessSync, constants } from "node:fs";
import path from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { files, listen } from "../../scripts/site/serve.js";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));
export const DIST = path.join(ROOT, "dist");
export const PROBE = path.join(process.env.CARGO_TARGET_DIR ?? path.join(ROOT, "target"), "probe");

/** Chromium is told that this name means 127.0.0.1, which gives a page that is not a secure context. */
export const INSECURE_HOST = "arcade.test";
export const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };

function findChromium() {
  if (process.env.CHROMIUM) return process.env.CHROMIUM;
  for (const folder of process.env.PATH.split(path.delimiter)) {
    try {
      accessSync(path.join(folder, "chromium"), constants.X_OK);
      return path.join(folder, "chromium");
    } catch {
      continue;
    }
  }
  throw new Error("Chromium is not on PATH. Set CHROMIUM to its path, or run scripts/test e2e.");
}

/** Starts a browser of your own, to be closed by you. Tests share one through `open`. */
export function launch(args = []) {
  return chromium.launch({
    executablePath: findChromium(),
    args: ["--disable-gpu", "--disable-quic", `--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1`, ...args],
    ignoreDefaultArgs: ["--hide-scrollbars"],
  });
}

let shared;
after(async () => (await shared)?.close());

/** Serves a folder, or answers with a request listener, until the test ends. Gives the site's URL. */
export async function serve(t, site = DIST) {
  const server = await listen(typeof site === "string" ? files(site) : site);
  t.after(() => server.close());
  return server.url;
}

/**
 * Opens `where` (a path in dist/, or a whole URL) in a fresh profile, and gives Playwright's page.
 *
 * - `site`: another folder or request listener to serve
 * - `init`: a function, or several, to run in the page before its own scripts
 * - `wait`: false to return without waiting for a running canvas
 * - `faulty`: true if the page is meant to go wrong; what did is in `page.problems`
 * - `browser`: one from `launch`
 * - anything else goes to Playwright's `newContext`: `viewport`, `hasTouch`, `deviceScaleFactor`...
 */
export async function open(t, where, { site, init = [], wait = true, faulty = false, browser, ...options } = {}) {
  const url = URL.canParse(where) ? where : (await serve(t, site)) + where;
  browser ??= await (shared ??= launch());
  const context = await browser.newContext({ viewport: { width: 700, height: 560 }, ...options });
  context.setDefaultTimeout(30_000);
  for (const script of [init].flat()) await context.addInitScript(script);

  const problems = [];
  context.on("weberror", (error) => problems.push(String(error.error())));
  context.on("response", (response) => {
    if (response.status() >= 400) problems.push(`${response.status()} for ${response.url()}`);
  });
  context.on("request", (request) => {
    const { protocol, origin } = new URL(request.url());
    if (protocol.startsWith("http") && origin !== new URL(url).origin) problems.push(`request to ${origin}`);
  });
  t.after(async () => {
    await context.close();
    if (!faulty) assert.deepEqual(problems, []);
  });

  const page = Object.assign(await context.newPage(), { problems });
  await page.goto(url);
  if (wait) await running(page);
  return page;
}

/** Waits until the engine has started on a canvas, as after a reload. */
export function running(page) {
  return until(page, () => document.querySelector("canvas[data-state=running]") !== null);
}

/** Waits until `condition(argument)` holds in the page. */
export function until(page, condition, argument) {
  return page.waitForFunction(condition, argument, { polling: 20 });
}

/** Lets some animation frames pass. */
export function frames(page, count = 3) {
  return page.evaluate(async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
  }, count);
}

/** The game's `starRustler.state()`. */
export function state(page) {
  return page.evaluate(() => starRustler.state());
}

export function scene(page, name) {
  return until(page, (name) => starRustler.state().scene === name, name);
}

/** Where the middle of a game pixel is in the window, as `[x, y]`. */
export async function locate(page, x, y, { canvas = "canvas", width = 320, height = 200 } = {}) {
  const box = await page.evaluate((canvas) => document.querySelector(canvas).getBoundingClientRect().toJSON(), canvas);
  return [box.x + ((x + 0.5) * box.width) / width, box.y + ((y + 0.5) * box.height) / height];
}

/** Clicks a game pixel with the real mouse. */
export async function click(page, x, y, picture) {
  await page.mouse.click(...(await locate(page, x, y, picture)));
}

/** Taps a game pixel. The page must have been opened with `hasTouch`. */
export async function tap(page, x, y, picture) {
  await page.touchscreen.tap(...(await locate(page, x, y, picture)));
}

/** The canvas's own pixels: `{ width, height, data }`, with RGBA bytes. */
export async function pixels(page, canvas = "canvas") {
  const { width, height, base64 } = await page.locator(canvas).evaluate((canvas) => {
    const { data, width, height } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return { width, height, base64: btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join("")) };
  });
  return { width, height, data: Buffer.from(base64, "base64") };
}

/** Drops a file, whose contents are a string or a Buffer, on an element. */
export async function drop(page, name, contents, target = "canvas") {
  await page.locator(target).evaluate(
    (element, [name, base64]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name));
      for (const type of ["dragenter", "dragover", "drop"]) {
        element.dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true }));
      }
    },
    [name, Buffer.from(contents).toString("base64")],
  );
}
