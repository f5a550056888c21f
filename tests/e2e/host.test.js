// What the page tells a game and does for it: its address, the date, sharing, full screen and lasting storage.

import assert from "node:assert/strict";
import { test } from "node:test";
import { click, frames, INSECURE_HOST, open, PROBE, serve, until } from "./harness.js";
import { manualDisplay, openProbe, order, report } from "./instruments.js";

const hasNews = (page) => until(page, () => JSON.parse(window.probe.report()).news.length > 0);

test("the game is told its address, also when only the fragment changes, and can go to another page", async (t) => {
  const page = await open(t, "index.html?a=1#first", { site: PROBE });
  const seen = async () => (({ address, news }) => [address, news])(await report(page));
  assert.deepEqual(await seen(), [page.url(), []]);
  await page.evaluate(() => (location.hash = "second"));
  assert.deepEqual(await seen(), [page.url(), ["new address"]]);
  await order(page, "clear fragment");
  assert.match(page.url(), /\?a=1$/);
  assert.deepEqual(await seen(), [page.url(), ["new address"]]);
  await page.evaluate(() => window.probe.order("leave"));
  await page.waitForURL(/\/article\.html#%C3%A9$/);
});

test("the date is the player's own", async (t) => {
  const init = () => {
    window.Date = class extends Date {
      constructor() {
        super("2028-02-29T11:30:00Z");
      }
    };
  };
  for (const [timezoneId, date] of [["Pacific/Auckland", "2028-03-01"], ["Pacific/Honolulu", "2028-02-29"]]) {
    assert.equal((await report(await openProbe(t, { timezoneId, init }))).date, date);
  }
});

test("a picker and the share sheet are opened within the gesture, and no tick is gained", async (t) => {
  const init = () => {
    window.during = [];
    HTMLInputElement.prototype.showPicker = navigator.share = async () => window.during.push(window.event?.type);
  };
  const page = await openProbe(t, { init: [init, manualDisplay] });
  await page.evaluate(() => window.display.run(20));
  for (const what of ["pick on release", "share on release"]) {
    await page.evaluate((what) => window.probe.order(what), what);
    await click(page, 9, 9);
    await page.evaluate(() => window.display.run(100));
  }
  const { ticks, news } = JSON.parse(await page.evaluate(() => window.probe.report()));
  assert.deepEqual([await page.evaluate(() => window.during), ticks, news], [["pointerup", "pointerup"], 14, ["Shared"]]);
});

test("sharing falls back on the clipboard, and the game learns how it ended", async (t) => {
  const sheet = (name) => `navigator.share = () => Promise.reject(new DOMException("", "${name}"));`;
  const nothingWorks = `delete Navigator.prototype.clipboard; document.execCommand = () => false`;
  const cases = [["0", "Copied"], [sheet("NotAllowedError"), "Copied"], [sheet("AbortError"), "Cancelled"], [nothingWorks, "Failed"]];
  for (const [init, outcome] of cases) {
    const page = await openProbe(t, { init, permissions: ["clipboard-read", "clipboard-write"] });
    await page.evaluate(() => navigator.clipboard?.writeText(""));
    await order(page, "share on release");
    await click(page, 9, 9);
    await hasNews(page);
    assert.deepEqual((await report(page)).news, [outcome]);
    if (outcome === "Copied") assert.equal(await page.evaluate(() => navigator.clipboard.readText()), "a <link> é");
    await page.close();
  }
});

test("text is copied on a plain HTTP page, and the game keeps the keys", async (t) => {
  const page = await open(t, `${(await serve(t, PROBE)).replace("127.0.0.1", INSECURE_HOST)}article.html`);
  await order(page, "share on release");
  await click(page, 9, 9);
  await hasNews(page);
  await page.keyboard.press("w");
  const { news, typed } = await report(page);
  assert.deepEqual([news, typed], [["Copied"], "w"]);
  await page.getByLabel("Comment").press("ControlOrMeta+v");
  assert.equal(await page.getByLabel("Comment").inputValue(), "a <link> é");
});

test("leaving full screen is a reason to pause, unless the game asked", async (t) => {
  const page = await openProbe(t);
  const leave = async (how) => {
    await click(page, 5, 5);
    await order(page, "fullscreen");
    await until(page, () => JSON.parse(window.probe.report()).fullscreen);
    await how();
    await until(page, () => !JSON.parse(window.probe.report()).fullscreen);
    return (await report(page)).news;
  };
  assert.deepEqual(await leave(() => order(page, "window")), []);
  assert.deepEqual(await leave(() => page.evaluate(() => document.exitFullscreen())), ["focus lost"]);
});

test("lasting storage is asked for, and the game is warned where Safari refuses", async (t) => {
  for (const [vendor, granted, mayVanish] of [["Apple", false, true], ["Apple", true, false], ["Google", false, false]]) {
    const init = `Object.defineProperty(navigator, "vendor", { value: "${vendor}" });
      if (navigator.storage) navigator.storage.persist = async () => ((window.asked = true), ${granted})`;
    const page = await openProbe(t, { init });
    await frames(page);
    assert.equal(await page.evaluate(() => window.asked), undefined);
    await order(page, "keep");
    assert.deepEqual([await page.evaluate(() => window.asked), (await report(page)).mayVanish], [true, mayVanish]);
    await page.close();
  }
});
