// The game on any host, on none, and when it cannot load.

import assert from "node:assert/strict";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { files } from "../../scripts/site/serve.js";
import { DIST, frames, INSECURE_HOST, open, pixels, ROOT, running, serve, state, until } from "./harness.js";
import { watchedAudio } from "./instruments.js";
import { assertPlays } from "./player.js";

const PRACTICE = "?level=1&seed=1";

function scratchFolder(t) {
  const folder = mkdtempSync(path.join(tmpdir(), "star-rustler-"));
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** The site, but with its own answer for the URLs that end in `ending`. */
function except(ending, answer) {
  return (request, response) => (request.url.endsWith(ending) ? answer : files(DIST))(request, response);
}

test("the game plays, with sound, over plain HTTP", async (t) => {
  const url = (await serve(t)).replace("127.0.0.1", INSECURE_HOST);
  const page = await open(t, url + PRACTICE, { init: watchedAudio });
  assert.equal(await page.evaluate(() => isSecureContext), false);
  await assertPlays(page);
  await until(page, () => window.audioContexts[0]?.state === "running");
});

test("every page and link works under a sub-path, with no 404 and no outside request", async (t) => {
  const page = await open(t, `a/b/c/${PRACTICE}`, { site: files(DIST, "/a/b/c/") });
  await assertPlays(page);
  const checkLinks = async () => {
    const links = await page.locator("[href], [src]").evaluateAll((all) => all.map((one) => new URL(one.getAttribute("href") ?? one.src, one.baseURI).href));
    for (const link of links.filter((link) => !link.startsWith("data:"))) {
      assert.equal(new URL(link).origin, new URL(page.url()).origin);
      assert.equal((await page.request.get(link)).status(), 200, link);
    }
  };
  await checkLinks();
  await page.getByRole("link", { name: "Lab" }).click();
  await running(page);
  await checkLinks();
  await page.goBack();
  await page.getByRole("link", { name: "Examples" }).click();
  await page.waitForURL(/examples/);
  await checkLinks();

  const examples = await page.locator("article > a").evaluateAll((links) => links.map((link) => link.href));
  assert.ok(examples.length >= 10);
  assert.equal(await page.locator("article img").count(), examples.length, "an example has no picture");
  for (const example of examples) {
    await page.goto(example);
    await running(page);
    await frames(page);
    assert.ok(new Set((await pixels(page)).data).size > 2, `${example} is blank`);
  }
});

test("the game plays when the wasm is served as octet-stream", async (t) => {
  const site = except(".wasm", (request, response) => {
    response.writeHead(200, { "content-type": "application/octet-stream" });
    response.end(readFileSync(path.join(DIST, request.url)));
  });
  await assertPlays(await open(t, PRACTICE, { site }));
  await open(t, "examples/hello/", { site });
});

test("the page says that it is loading until the game runs", async (t) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const site = except(".wasm", (request, response) => released.then(() => files(DIST)(request, response)));
  const page = await open(t, "icon-192.png", { site, wait: false, faulty: true });
  await page.goto(new URL("index.html", page.url()).href, { waitUntil: "commit" });
  await page.getByText("Loading").waitFor();
  release();
  await page.getByText("Loading").waitFor({ state: "hidden" });
  await running(page);
});

const notFound = (_, response) => response.writeHead(404).end();
const firstHalf = (request, response) => response.end(readFileSync(path.join(DIST, request.url)).subarray(0, 80_000));
const withPolicy = (policy) => (request, response) => {
  response.setHeader("content-security-policy", policy);
  files(DIST)(request, response);
};
const FAILURES = {
  "the host's policy blocks wasm": [{ site: withPolicy("script-src 'self' 'unsafe-inline'") }, /Policy.*'wasm-unsafe-eval'/],
  "the host's policy blocks inline scripts": [{ site: withPolicy("default-src 'self'") }, /Policy.*'unsafe-inline'/],
  "the host's policy blocks downloads": [{ site: withPolicy("connect-src 'none'") }, /Policy.*connect-src/],
  "the wasm is missing": [{ site: except(".wasm", notFound) }, /could not be loaded/],
  "an example's wasm is missing": [{ site: except(".wasm", notFound) }, /could not be loaded/, "examples/hello/"],
  "the wasm is cut short": [{ site: except(".wasm", firstHalf) }, /could not be loaded/],
  "the script is missing": [{ site: except(".js", notFound) }, /could not be loaded/],
  "WebAssembly is turned off": [{ init: () => delete window.WebAssembly }, /needs WebAssembly/],
  "the wasm will not compile": [{ site: except(".wasm", (_, response) => response.end("\0asm?")) }, /needs WebAssembly/],
};

for (const [failure, [options, message, where = "index.html"]] of Object.entries(FAILURES)) {
  test(`when ${failure}, the page says so`, async (t) => {
    const page = await open(t, where, { ...options, wait: false, faulty: true });
    await page.getByRole("alert").filter({ hasText: message }).waitFor();
  });
}

test("the game plays under the policy that the manual gives", async (t) => {
  const manual = readFileSync(path.join(ROOT, "docs/publishing.md"), "utf8");
  const [, policy] = /Content-Security-Policy: (.*)/.exec(manual);
  const page = await open(t, PRACTICE, { site: withPolicy(policy) });
  await frames(page, 10);
  assert.ok((await state(page)).tick > 0);
});

test("the single file plays from disk, alone", async (t) => {
  const file = path.join(scratchFolder(t), "game.html");
  cpSync(path.join(DIST, "star-rustler.html"), file);
  const page = await open(t, pathToFileURL(file).href + PRACTICE, { offline: true });
  await assertPlays(page);
  const links = await page.locator("[href], [src]").evaluateAll((all) => all.map((one) => one.getAttribute("href")));
  assert.deepEqual(links.filter((link) => !/^(data:|#)/.test(link)), []);
});

test("the itch.io zip plays in a frame", async (t) => {
  const folder = scratchFolder(t);
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync(path.join(DIST, "star-rustler-itch.zip"))))) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), bytes);
  }
  const frame = `<iframe src="index.html${PRACTICE}" width="640" height="400" style="border: 0"></iframe>`;
  writeFileSync(path.join(folder, "shop.html"), `<link rel="icon" href="data:,"><body style="margin: 0">${frame}`);
  const page = await open(t, "shop.html", { site: folder, wait: false });
  const game = Object.assign(page.frames()[1], { mouse: page.mouse });
  await running(game);
  await assertPlays(game);
  assert.equal((await game.locator("canvas").boundingBox()).width, 640);
});
