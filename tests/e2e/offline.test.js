// The service worker, on hosts that redirect, refuse and cache as real ones do.

import assert from "node:assert/strict";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";
import { finish } from "../../scripts/site/package.js";
import { files } from "../../scripts/site/serve.js";
import { DIST, open, running, serve, until } from "./harness.js";
import { assertPlays } from "./player.js";

const PRACTICE = "?level=1&seed=1";
const SECOND_PAGE = `<link rel="icon" href="data:,"><title>Second</title><body><script src="second.js"></script></body>`;

/** A copy of the game, with a second page and a file that is meant for the host. */
function release(t) {
  const folder = mkdtempSync(path.join(tmpdir(), "star-rustler-"));
  t.after(() => rmSync(folder, { recursive: true }));
  for (const name of readdirSync(DIST).filter((name) => !["examples", "lab"].includes(name))) {
    cpSync(path.join(DIST, name), path.join(folder, name), { recursive: true });
  }
  mkdirSync(path.join(folder, "second"));
  writeFileSync(path.join(folder, "second/index.html"), SECOND_PAGE);
  writeFileSync(path.join(folder, "second/second.js"), `document.body.append("It ran")`);
  writeFileSync(path.join(folder, "_headers"), "");
  finish(folder, "star-rustler");
  return folder;
}

function retitle(folder) {
  const index = path.join(folder, "index.html");
  writeFileSync(index, readFileSync(index, "utf8").replace("<title>Star Rustler", "<title>Star Rustler II"));
  finish(folder, "star-rustler");
}

/** Each host answers for a folder, with its own habit. */
const HOSTS = {
  "redirects index.html to its folder": (folder) => (request, response) => {
    const location = request.url.replace(/\/index\.html/, "/");
    if (location === request.url) files(folder)(request, response);
    else response.writeHead(308, { location }).end();
  },
  "takes the last slash off a folder too": (folder) => (request, response) => {
    const location = request.url.replace(/(?<=\w)\/(index\.html)?(?=$|\?)|index\.html/, "");
    if (location !== request.url) return response.writeHead(308, { location }).end();
    const isFolder = /\w$/.test(location) && existsSync(path.join(folder, location, "index.html"));
    files(folder)(Object.assign(request, { url: isFolder ? `${location}/` : location }), response);
  },
  "refuses _headers": (folder) => (request, response) =>
    request.url.endsWith("_headers") ? response.writeHead(404).end() : files(folder)(request, response),
};

/** Opens the game and waits for its worker. `host.online` says whether the server answers. */
async function visit(t, answer) {
  const host = { online: true };
  const url = await serve(t, (request, response) => (host.online ? answer(request, response) : request.destroy()));
  const page = await open(t, url + PRACTICE, { faulty: true });
  await until(page, () => navigator.serviceWorker.controller);
  const session = await page.context().newCDPSession(page);
  const goOffline = async () => {
    host.online = false;
    await session.send("Network.clearBrowserCache");
  };
  return { page, url, host, session, goOffline };
}

/** Waits until the caches are no longer those named, as when a new worker has taken over. */
async function cacheReplaced(page, old) {
  for (let tries = 0; tries < 300; tries++) {
    if (!(await page.evaluate((old) => caches.has(old), old))) return;
    await page.waitForTimeout(100);
  }
  assert.fail("the last release's cache is still there");
}

for (const [habit, hostOf] of Object.entries(HOSTS)) {
  test(`on a host that ${habit}, every address works, online and offline`, async (t) => {
    const { page, url, goOffline } = await visit(t, hostOf(release(t)));
    for (const before of [() => {}, goOffline]) {
      await before();
      for (const address of ["second/index.html", "second/", "second"]) {
        await page.goto(url + address);
        await page.getByText("It ran").waitFor();
      }
      for (const address of ["", "index.html"]) {
        await page.goto(url + address + PRACTICE);
        await running(page);
      }
    }
    await assertPlays(page);
  });
}

test("a browser that has the first release's worker recovers", async (t) => {
  const folder = release(t);
  const worker = path.join(folder, "offline.js");
  const mended = readFileSync(worker, "utf8");
  const first = readFileSync(new URL("fixtures/first-offline.js", import.meta.url), "utf8");
  writeFileSync(worker, first.replace('version: "", files: []', 'version: "first", files: ["index.html"]'));
  const { page, url, goOffline } = await visit(t, HOSTS["redirects index.html to its folder"](folder));
  const [oldCache] = await page.evaluate(() => caches.keys());
  // A page that registers nothing, so that only the failed visit can bring the new worker.
  await page.goto(`${url}icon-192.png`);
  const visitor = await page.context().newPage();
  await assert.rejects(visitor.goto(`${url}index.html`), /ERR_FAILED/);

  writeFileSync(worker, mended);
  await visitor.goto(`${url}index.html`).catch(() => {});
  await cacheReplaced(page, oldCache);
  for (const before of [() => {}, goOffline]) {
    await before();
    await page.goto(`${url}index.html`);
    await running(page);
  }
});

test("the next visit gets a new release from a host that sends max-age, and keeps it for offline", async (t) => {
  const folder = release(t);
  const { page, url, goOffline } = await visit(t, (request, response) => {
    const writeHead = response.writeHead.bind(response);
    response.writeHead = (status, headers) => writeHead(status, { ...headers, "cache-control": "max-age=600" });
    files(folder)(request, response);
  });
  const [oldCache] = await page.evaluate(() => caches.keys());
  retitle(folder);
  // A reload would ask the host whatever the worker did.
  await page.goto("about:blank");
  await page.goto(url + PRACTICE);
  assert.equal(await page.title(), "Star Rustler II");
  await cacheReplaced(page, oldCache);
  await goOffline();
  await page.reload();
  assert.equal(await page.title(), "Star Rustler II");
  await running(page);
});

test("the game can be installed; offline, a link to a page that is not kept says so and leads back", async (t) => {
  const { page, session, goOffline } = await visit(t, files(DIST));
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  // A test's profile is private, which is all that may stand in the way.
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
  await goOffline();
  await page.getByRole("link", { name: "Lab" }).click();
  await page.getByText("You are offline").waitFor();
  await page.getByRole("link", { name: "Back to the game" }).click();
  await running(page);
});
