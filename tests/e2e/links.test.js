// Passing the game on, with real clicks: a link is made, opened elsewhere, raced and answered.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { openInFirefox } from "./firefox.js";
import { open, PHONE, ROOT, state, tap } from "./harness.js";
import { manualDisplay } from "./instruments.js";
import { chooseAll, clearLevel, fly, loopSome, playUntil, reach } from "./player.js";

const fixture = async (name) => (await readFile(`${ROOT}tests/fixtures/link-1-${name}.txt`, "utf8")).trim();

async function clearFirstLevel(t, options) {
  const page = await open(t, "index.html?level=1&seed=1", { init: manualDisplay, ...options });
  await clearLevel(page);
  await reach(page, "cleared");
  return page;
}

test("a cleared level's link is copied, raced on a phone with no save, and answered", async (t) => {
  const page = await clearFirstLevel(t, { permissions: ["clipboard-read", "clipboard-write"] });
  const { link, score } = await state(page);
  assert.ok(link.startsWith(page.url().replace(/\?.*/, "#")) && link.length < 2000, link);
  await chooseAll(page, ["Share"]);
  await page.waitForFunction(() => (window.display.run(20), /copied/.test(starRustler.state().notice)), null, { polling: 20 });
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), link);

  const friend = await open(t, `${link}).`, { init: manualDisplay, ...PHONE });
  await chooseAll(friend, ["Race"], tap);
  await reach(friend, "playing");
  await clearLevel(friend, tap);
  await reach(friend, "cleared");
  const raced = await state(friend);
  assert.match(raced.notice, new RegExp(String(score)));
  assert.deepEqual(await friend.evaluate(() => Object.keys(localStorage)), []);

  // The answer is pasted into the tab that is still open.
  await page.goto(raced.link);
  await page.waitForFunction(() => (window.display.run(20), starRustler.state().scene === "challenge"), null, { polling: 20 });
  await chooseAll(page, ["Watch"]);
  await playUntil(page, (now, score) => now.scene === "watching" && now.score === score, raced.score);
});

test("a link from Chromium is raced and beaten in Firefox, and the link back opens", async (t) => {
  const page = await open(t, "index.html?level=1&seed=1", { init: manualDisplay });
  // A dawdler earns no multiplier.
  while ((await state(page)).scene === "playing") {
    await loopSome(page);
    await page.evaluate(() => window.display.run(9000, 100));
  }
  const { link, score } = await state(page);

  const { page: friend, click } = await openInFirefox(t, new URL(link).hash);
  await chooseAll(friend, ["Race"], click);
  await reach(friend, "playing");
  await clearLevel(friend, click);
  await reach(friend, "cleared");
  const raced = await state(friend);
  assert.equal(raced.notice, `You win, ${raced.score} to ${score}!`);

  const back = await open(t, `index.html${new URL(raced.link).hash}`, { init: manualDisplay });
  await back.evaluate(() => window.display.run(3000, 100));
  const { scene, notice, buttons } = await state(back);
  assert.deepEqual([scene, notice, buttons[0].name, buttons[1].name], ["challenge", null, "Race", "Watch"]);
});

test("with no share sheet and no clipboard, the address is shown to copy", async (t) => {
  const withoutSharing = () => {
    for (const name of ["share", "clipboard"]) Object.defineProperty(navigator, name, { value: undefined });
    document.execCommand = () => false;
  };
  const page = await clearFirstLevel(t, { init: [manualDisplay, withoutSharing] });
  await chooseAll(page, ["Share"]);
  await page.waitForFunction(() => (window.display.run(20), document.querySelector("#share").open), null, { polling: 20 });
  assert.equal(await page.locator("#share-text").inputValue(), (await state(page)).link);
});

test("a link that is cut short says so, and leads to the title", async (t) => {
  const page = await open(t, `index.html#${(await fixture("custom")).slice(0, 300)}`, { init: manualDisplay });
  assert.match((await state(page)).notice, /cut short/);
  await chooseAll(page, ["TITLE"]);
  await reach(page, "title");
  assert.equal(new URL(page.url()).hash, "");
});

test("a stampede shows a hundred head, and a loop takes some; a pair flies by mouse and arrows", async (t) => {
  const page = await open(t, "index.html?stampede=2&seed=1&players=2", { init: manualDisplay });
  const { herd, saucers } = await state(page);
  assert.ok(herd.length >= 100);
  await page.keyboard.down("ArrowDown");
  await fly(page, 100, 70);
  await page.keyboard.up("ArrowDown");
  const [first, second] = (await state(page)).saucers;
  assert.deepEqual([first, second.x, second.y > saucers[1].y], [{ x: 100, y: 70 }, saucers[1].x, true]);
  for (let loops = 0; loops < 3; loops++) await loopSome(page);
  assert.ok((await state(page)).score >= 100);
});

test("on an upright phone every button is about 44 pixels to the finger", async (t) => {
  const page = await open(t, "index.html", { init: manualDisplay, ...PHONE, viewport: { width: 390, height: 844 } });
  const scale = (await page.locator("canvas").boundingBox()).width / 320;
  for (const name of ["Options", "BACK", "Levels", "1", "Pause", "Leave", "STAY"]) {
    await playUntil(page, (now, name) => now.buttons.some((button) => button.name === name), name);
    for (const button of (await state(page)).buttons) assert.ok(Math.min(button.width, button.height) * scale >= 42, button.name);
    await chooseAll(page, [name], tap);
  }
});
