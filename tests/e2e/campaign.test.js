// The game round the play, with a real mouse or finger: from the boot prompt to the high scores, and the save.
// The display is stepped by hand, so minutes of play take seconds and a slow machine plays the same game.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { click, open, PHONE, ROOT, running, state, tap } from "./harness.js";
import { manualDisplay } from "./instruments.js";
import { chooseAll, clearLevel, fly, playUntil, reach } from "./player.js";

const KEY = "star-rustler.save";
const FIXTURE = `${ROOT}tests/fixtures/version-1.sav`;

/** Flies into every threat until the level ends. */
async function crash(page, press) {
  // Nothing comes for a player who has not yet moved.
  await fly(page, 160, 170, press);
  for (;;) {
    // Nothing comes until the first move.
    await fly(page, 160, 100, press);
    await playUntil(page, (now) => now.scene !== "playing" || now.threats.length > 0);
    const { scene, threats } = await state(page);
    if (scene !== "playing") return;
    await fly(page, Math.min(Math.max(threats[0].x, 2), 317), Math.min(Math.max(threats[0].y, 2), 180), press);
    const { tick } = await state(page);
    await playUntil(page, (now, tick) => now.scene !== "playing" || now.lives === 0 || now.tick > tick + 35, tick);
    if ((await state(page)).lives === 0) return reach(page, "game-over");
  }
}

const stored = (page) => page.evaluate((key) => localStorage.getItem(key), KEY);

for (const [device, press, options] of [["mouse", click, {}], ["touch", tap, PHONE]]) {
  test(`by ${device}: boot, a cleared level, game over, initials and retry; a reload keeps it all`, async (t) => {
    const page = await open(t, "index.html", { init: manualDisplay, ...options });
    const pick = (...names) => chooseAll(page, names, press);
    assert.equal((await state(page)).scene, "boot");
    await pick("PLAY");
    await reach(page, "playing");
    await clearLevel(page, press);
    await pick("NEXT");
    await reach(page, "playing");
    await crash(page, press);
    const { scene, score, level } = await state(page);
    assert.deepEqual([scene, level, score > 0], ["game-over", 2, true]);
    await pick("SIGN IT", "M", "O", "O", "OK", "RETRY");
    await reach(page, "playing");
    assert.equal((await state(page)).score, 0);

    await page.reload();
    await running(page);
    const download = page.waitForEvent("download");
    await pick("Options", "Export");
    const exported = await readFile(await (await download).path(), "utf8");
    assert.match(exported, new RegExp(`^score campaign MOO ${score} 2 normal`, "m"));
    assert.match(exported, /^level 1 \*/m);
    await pick("BACK", "PLAY");
    await reach(page, "playing");
    assert.equal((await state(page)).level, 2);
  });
}

test("a save is imported through the file dialog, and a second tab takes it up", async (t) => {
  const page = await open(t, "index.html", { init: manualDisplay });
  const other = await page.context().newPage();
  await other.goto(page.url());
  await running(other);
  await reach(other, "title");

  const dialog = page.waitForEvent("filechooser");
  await chooseAll(page, ["Options", "Import"]);
  await (await dialog).setFiles(FIXTURE);
  await page.waitForFunction(() => (window.display.run(20), starRustler.state().notice), null, { polling: 20 });
  const fixture = await readFile(FIXTURE, "utf8");
  assert.equal(await stored(page), fixture);

  await other.waitForFunction((key) => localStorage.getItem(key), KEY, { polling: 20 });
  await chooseAll(other, ["Options", "Music +"]);
  assert.equal(await stored(other), fixture.replace("music 4", "music 5"));
});

test("a save from a newer version is reported and left as it is", async (t) => {
  const page = await open(t, "index.html", { init: manualDisplay });
  await page.evaluate((key) => localStorage.setItem(key, "star-rustler-save 3\nend\n"), KEY);
  await page.reload();
  await running(page);
  await chooseAll(page, ["Options", "Sound"]);
  assert.match((await state(page)).notice, /^Cannot save.*newer version/);
  assert.equal(await stored(page), "star-rustler-save 3\nend\n");
});
