// A maker's day: `vblank new`, the tutorial, `vblank run` and `vblank package`, with no Node for them to use.
// The games share this checkout's target folder and versions, so that little is compiled twice.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { click, frames, open, pixels, ROOT, until } from "./harness.js";

const TARGET = process.env.CARGO_TARGET_DIR ?? path.join(ROOT, "target");
const GAMES = path.join(TARGET, "games");
const VBLANK = path.join(TARGET, "debug/vblank");

rmSync(GAMES, { recursive: true, force: true });
mkdirSync(path.join(GAMES, "bin"), { recursive: true });
for (const program of ["node", "npm", "npx"]) writeFileSync(path.join(GAMES, "bin", program), "#!/bin/sh\nexit 127\n", { mode: 0o755 });
const env = { ...process.env, CARGO_TARGET_DIR: TARGET, PATH: path.join(GAMES, "bin") + path.delimiter + process.env.PATH };

function attempt(cwd, program, ...args) {
  const { status, stdout, stderr } = spawnSync(program, args, { cwd, env, encoding: "utf8" });
  return { status, said: stdout + stderr };
}

function succeed(...command) {
  const { status, said } = attempt(...command);
  assert.equal(status, 0, said);
  return said;
}

function newGame(name, ...options) {
  succeed(GAMES, VBLANK, "new", name, ...options);
  const folder = path.join(GAMES, name);
  cpSync(path.join(ROOT, "Cargo.lock"), path.join(folder, "Cargo.lock"));
  const write = (file, text) => writeFileSync(path.join(folder, file), text);
  const edit = (file, from, to) => write(file, readFileSync(path.join(folder, file), "utf8").replace(from, to));
  return { folder, write, edit };
}

/** Starts `vblank run` until the test ends. Gives a function that waits for its next message of some kind. */
function run(t, folder, options, more = {}) {
  const child = spawn(VBLANK, ["run", ...options], { cwd: folder, env: { ...env, ...more }, stdio: ["ignore", "ignore", "pipe"] });
  const ended = once(child, "exit");
  t.after(() => child.kill() && ended);
  let said = "";
  child.stderr.on("data", (text) => (said += text));
  return async (pattern) => {
    for (let tries = 0; !pattern.test(said); tries++) {
      assert.ok(child.exitCode === null && tries < 30_000, said);
      await sleep(20);
    }
    const found = pattern.exec(said);
    said = said.slice(found.index + found[0].length);
    return found;
  };
}

const hasColour = ({ data }, hex) => data.includes(Buffer.from(`${hex}ff`, "hex"));

test("a new game passes its test, and so does the tutorial's; a bad or misspelt asset fails the build", () => {
  const { folder, write, edit } = newGame("catch");
  const cargoTest = [folder, "cargo", "test", "--no-default-features"];
  assert.match(succeed(...cargoTest), /1 passed/);

  const tutorial = readFileSync(path.join(ROOT, "docs/tutorial.md"), "utf8");
  for (const [, file, text] of tutorial.matchAll(/```text (\S+)\n(.*?)```/gs)) write(file, text);
  const code = [...tutorial.matchAll(/```rust,ignore\n(.*?)```/gs)].map(([, code]) => code);
  const fixture = path.join(ROOT, "tests/e2e/fixtures");
  cpSync(path.join(fixture, "assets"), path.join(folder, "assets"), { recursive: true });
  write("src/main.rs", code.join("\n") + readFileSync(path.join(fixture, "assets.rs.in"), "utf8"));
  const said = succeed(...cargoTest);
  assert.match(said, /2 passed/);
  assert.doesNotMatch(said, /warning/);

  edit("src/main.rs", "assets::star()", "assets::stra()");
  assert.match(attempt(...cargoTest).said, /error.*cannot find function `stra`/);
  write("assets/hen.txt", "1 1 1\nx 300\nx\n");
  assert.match(attempt(...cargoTest).said, /error.*assets.hen\.txt:2:.*300/);
});

test("a packaged game's single file plays", async (t) => {
  const { folder } = newGame("chase");
  succeed(path.join(folder, "src"), VBLANK, "package");
  assert.deepEqual(readdirSync(path.join(folder, "dist")).filter((file) => !/-[\da-f]{8,}/.test(file)), ["chase-itch.zip", "chase.html", "index.html", "offline.js"]);
  cpSync(path.join(folder, "dist/chase.html"), path.join(GAMES, "alone.html"));
  const page = await open(t, pathToFileURL(path.join(GAMES, "alone.html")).href, { offline: true });
  await click(page, 300, 20);
  await until(page, () => document.querySelector("canvas").getContext("2d").getImageData(300, 20, 1, 1).data[2] > 0);
});

test("run --web comes back to the same moment with a changed picture or line, and outlives a mistake", async (t) => {
  const { folder, edit } = newGame("live");
  const heard = run(t, folder, ["--web", "--port", "0"]);
  const [url] = await heard(/http:\/\/127\S+/);
  const page = await open(t, url);
  await click(page, 40, 150);
  await frames(page, 40);
  await page.keyboard.press("F6");
  await frames(page);
  const resumed = async (change) => {
    const loaded = page.waitForEvent("load", { timeout: 120_000 });
    change();
    await loaded;
    const tick = await page.locator("canvas[data-resumed]").getAttribute("data-resumed");
    await frames(page);
    return Number(tick);
  };

  assert.ok(!hasColour(await pixels(page), "55ff55"));
  const tick = await resumed(() => edit("assets/gem.9x8.200ms.txt", "o 13", "o 10"));
  assert.ok(tick > 0 && hasColour(await pixels(page), "55ff55"));

  edit("src/main.rs", "0xffffff", "mistake");
  await page.getByText("The build failed").waitFor();
  assert.equal(await page.locator("canvas").getAttribute("data-state"), "running");
  assert.equal(await resumed(() => edit("src/main.rs", "mistake", "0xaa5500")), tick);
  assert.ok(hasColour(await pixels(page), "aa5500"));
});
