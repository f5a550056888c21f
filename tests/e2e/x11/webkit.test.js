// Star Rustler in Safari's engine.

import assert from "node:assert/strict";
import { copyFile, readFile } from "node:fs/promises";
import path from "node:path";
import { test } from "node:test";
import { open, ROOT, state, until } from "../harness.js";
import { manualDisplay } from "../instruments.js";
import { choose, chooseAll, clearLevel, playUntil, reach } from "../player.js";
import { eventually } from "./display.js";
import { openInWebKit } from "./webkit.js";

const SAVE = path.join(ROOT, "tests/fixtures/version-1.sav");

test("it boots, imports a save through the file dialog, and exports it", async (t) => {
  const { page, display, click, answerDialog } = await openInWebKit(t, "index.html");
  await reach(page, "title");
  await choose(page, "Options", click);
  await choose(page, "Import", click);
  await copyFile(SAVE, path.join(display.folder, "mine"));
  await answerDialog("Select File", "~/mine");
  const stored = () => localStorage.getItem("star-rustler.save");
  await until(page, stored);
  const [score] = /^score .*$/m.exec(await readFile(SAVE, "utf8"));
  assert.ok((await page.evaluate(stored)).includes(score));

  const exported = path.join(display.folder, "star-rustler.sav");
  await choose(page, "Export", click);
  const text = await eventually("the download", () => readFile(exported, "utf8").catch(() => ""));
  assert.equal(text, await page.evaluate(stored));
  assert.deepEqual(await page.evaluate(() => window.problems), []);
});

test("real clicks clear level 1, and its link is copied and opened", async (t) => {
  const { page, click, goTo } = await openInWebKit(t, "index.html?level=1&seed=1", manualDisplay);
  await reach(page, "playing");
  await clearLevel(page, click);
  const { scene, score, link } = await state(page);
  assert.equal(scene, "cleared");
  await chooseAll(page, ["Share"], click);
  await until(page, () => (window.display.run(20), /copied/.test(starRustler.state().notice)));
  assert.deepEqual(await page.evaluate(() => window.problems), []);

  await goTo(`index.html${new URL(link).hash}`);
  await chooseAll(page, ["Watch"], click);
  await playUntil(page, (now, score) => now.scene === "watching" && now.score === score, score);
  assert.deepEqual(await page.evaluate(() => window.problems), []);
});

test("the editor's Share, a button of the page's own, reaches the clipboard", async (t) => {
  const { page, click, clickElement } = await openInWebKit(t, "editor/index.html", manualDisplay);
  const run = () => page.evaluate(() => window.display.run(100));
  for (const x of [130, 160, 190]) {
    await click(page, x, 100);
    await run();
  }
  await clickElement("play");
  await reach(page, "playing");
  await clearLevel(page, click);
  await chooseAll(page, ["EDIT"], click);
  await reach(page, "editor");
  await run();
  await clickElement("share");
  const outcome = () => (window.display.run(20), document.querySelector("dialog[open]") ? "shown" : document.getElementById("news").textContent);
  assert.match(await until(page, outcome), /copied/);
});

/** Runs in the page: a click and a hash of the frame each half second. */
function hashFrames(clicks) {
  const canvas = document.querySelector("canvas");
  window.display.run(20);
  return clicks.map(([x, y]) => {
    const box = canvas.getBoundingClientRect();
    const at = { clientX: box.x + ((x + 0.5) * box.width) / 320, clientY: box.y + ((y + 0.5) * box.height) / 200 };
    for (const type of ["pointerdown", "pointerup"]) canvas.dispatchEvent(new PointerEvent(type, { ...at, bubbles: true }));
    window.display.run(500, 50);
    const { data } = canvas.getContext("2d").getImageData(0, 0, 320, 200);
    return data.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0);
  });
}

test("the same clicks give the same frames as in Chromium", async (t) => {
  const lines = (await readFile(path.join(ROOT, "tests/fixtures/replay.clicks"), "utf8")).trim().split("\n");
  const clicks = lines.map((line) => line.split(" ").map(Number));
  const where = "index.html?level=18&seed=1993";
  const expected = await (await open(t, where, { init: manualDisplay })).evaluate(hashFrames, clicks);
  assert.ok(new Set(expected).size > 10);
  const { page } = await openInWebKit(t, where, manualDisplay);
  assert.deepEqual(await page.evaluate(hashFrames, clicks), expected);
});
