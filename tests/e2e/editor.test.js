// The level editor, by mouse and by finger: a level is made, cleared and shared, and then raced and remixed elsewhere.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { click, locate, open, PHONE, running, state, tap } from "./harness.js";
import { manualDisplay } from "./instruments.js";
import { chooseAll, clearLevel, reach } from "./player.js";

const run = (page) => page.evaluate(() => window.display.run(100, 20));

/** Presses one of the page's own controls. Playwright's click would wait for frames that only the test gives. */
async function use(page, role, name) {
  const control = page.getByRole(role, { name, exact: true });
  await control.evaluate((control) => control.scrollIntoView({ block: "center" }));
  const { x, y, width, height } = await control.boundingBox();
  assert.ok(width >= 42 && height >= 42, name);
  const touch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  await (touch ? page.touchscreen.tap(x + width / 2, y + height / 2) : page.mouse.click(x + width / 2, y + height / 2));
  await run(page);
}

const text = (page) => page.locator("#text").inputValue();

for (const [device, press, options] of [["clicks", click, { viewport: { width: 1366, height: 660 } }], ["taps", tap, PHONE]]) {
  test(`by ${device} alone: a level is made, cleared and shared, then raced and remixed elsewhere`, async (t) => {
    const page = await open(t, "index.html", { init: manualDisplay, ...options });
    const arrived = page.waitForURL(/editor\/index.html$/);
    await chooseAll(page, ["Editor"], press).catch(() => {});
    await arrived;
    await running(page);
    await run(page);
    assert.match(await page.locator("#standing").textContent(), /no animals/);
    assert.ok((await page.locator("#screen").boundingBox()).width > 359, "the field fills a phone from side to side");

    const place = async (x, y) => {
      await press(page, x, y);
      await run(page);
    };
    await use(page, "button", "sheep");
    for (const x of [130, 160, 190]) await place(x, 100);
    await use(page, "tab", "Props");
    await use(page, "button", "tree");
    await place(40, 60);
    await place(280, 60);
    await use(page, "button", "Remove");
    await use(page, "button", "Add a wave");
    await use(page, "button", "Undo");
    assert.deepEqual((await text(page)).match(/^(prop|wave) .*/gm).map((line) => line.split(",").length), [1, 3]);
    assert.ok(await page.locator("#share").isDisabled());

    // Straight from the field to Play, which must not begin paused.
    await place(130, 100);
    await use(page, "button", "Play");
    assert.equal((await state(page)).scene, "playing");
    await reach(page, "playing");
    await clearLevel(page, press);
    await chooseAll(page, ["EDIT"], press);
    await reach(page, "editor");
    await run(page);
    await use(page, "button", "Share");
    const link = await page.locator("#link").inputValue();

    const friend = await open(t, link, { init: manualDisplay });
    await chooseAll(friend, ["Race"]);
    await reach(friend, "playing");
    assert.deepEqual((await state(friend)).herd.map((animal) => animal.kind), ["sheep", "sheep", "sheep"]);
    await clearLevel(friend);
    await reach(friend, "cleared");
    assert.match((await state(friend)).notice, /win|dead heat/);

    await friend.reload();
    await running(friend);
    const remixing = friend.waitForURL(/editor/);
    await chooseAll(friend, ["Remix"]).catch(() => {});
    await remixing;
    await running(friend);
    await run(friend);
    assert.equal(await text(friend), await text(page));
  });
}

test("a name stays text, a drag moves, a reload keeps all, and an export is imported", async (t) => {
  const page = await open(t, "editor/index.html", { init: manualDisplay, viewport: { width: 1366, height: 660 } });
  await run(page);
  await page.locator("#name").evaluate((name) => (name.focus(), name.select()));
  for (const letter of "<i>A b</i>/../x") {
    await page.keyboard.type(letter);
    await run(page);
  }
  await page.mouse.move(...(await locate(page, 100, 100)));
  await page.mouse.down();
  await run(page);
  await page.mouse.move(...(await locate(page, 220, 70)));
  await page.mouse.up();
  await run(page);
  const made = await text(page);
  assert.match(made, /^name <i>A b<\/i>\/..\/x$[^]*^wave 1 cow at 220 70$/m);

  await page.reload();
  await running(page);
  await run(page);
  assert.deepEqual([await text(page), await page.locator("i").count()], [made, 0]);
  const saving = page.waitForEvent("download");
  await use(page, "button", "Export");
  const file = await saving;
  assert.deepEqual([file.suggestedFilename(), await readFile(await file.path(), "utf8")], ["i-a-b-i-x.level.txt", made]);

  const other = await open(t, "editor/index.html", { init: manualDisplay });
  await other.locator("#file").setInputFiles(await file.path());
  await other.waitForFunction((made) => (window.display.run(40, 20), document.querySelector("#text").value === made), made, { polling: 20 });
});

test("the best catch is saved as a GIF, and its encoder is loaded only then", async (t) => {
  const page = await open(t, "index.html?level=1&seed=1", { init: manualDisplay, serviceWorkers: "block" });
  await clearLevel(page);
  await reach(page, "cleared");
  const loaded = () => page.evaluate(() => performance.getEntriesByType("resource").some(({ name }) => name.includes("editor/")));
  assert.equal(await loaded(), false);
  const saving = page.waitForEvent("download");
  await chooseAll(page, ["GIF"]);
  const gif = await readFile(await (await saving).path());
  assert.deepEqual([gif.toString("latin1", 0, 6), gif.readUInt16LE(6), gif.length > 50_000, await loaded()], ["GIF89a", 640, true, true]);
});
