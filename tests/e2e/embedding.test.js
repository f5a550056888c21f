// Games as guests in someone else's page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { click, frames, until } from "./harness.js";
import { manualDisplay, openArticle, openProbe, order, pluggedPad, report } from "./instruments.js";

test("two games on one page share no input, with each other or with the page", async (t) => {
  const page = await openArticle(t, { init: pluggedPad });
  await click(page, 10, 20, { canvas: "#first" });
  await page.keyboard.press("w");
  await click(page, 30, 40, { canvas: "#second" });
  await page.keyboard.press("d");
  await page.evaluate(() => (window.pad.buttons[0].pressed = true));
  await frames(page);
  await page.getByLabel("Comment").pressSequentially("wd");

  const [first, second] = [await report(page), await report(page, "other")];
  assert.deepEqual([first.presses, first.typed, first.pressed.includes("pad A")], [[[10, 20]], "w", false]);
  assert.deepEqual([second.presses, second.typed, second.pressed.includes("pad A")], [[[30, 40]], "d", true]);
  assert.equal(await page.getByLabel("Comment").inputValue(), "wd");
});

test("stopping a game leaves no listener and no frame request, and the other plays on", async (t) => {
  const page = await openArticle(t, { init: manualDisplay });
  const session = await page.context().newCDPSession(page);
  const leftovers = async (...targets) => {
    let listeners = 0;
    for (const expression of ["window", "document", ...targets]) {
      const { result } = await session.send("Runtime.evaluate", { expression });
      listeners += (await session.send("DOMDebugger.getEventListeners", { objectId: result.objectId })).listeners.length;
    }
    return { listeners, requests: await page.evaluate(() => window.display.requests.size) };
  };
  const targets = ["first", "first.parentElement"];
  await page.evaluate(() => (window.display.run(100), window.probe.free()));
  const stopped = await leftovers(...targets);
  assert.equal(stopped.requests, 1);

  await page.evaluate(() => ((window.probe = new window.Probe("#first")), window.display.run(100)));
  assert.ok((await leftovers(...targets)).listeners > stopped.listeners + 10);
  await page.evaluate(() => window.probe.free());
  assert.deepEqual(await leftovers(...targets), stopped);
  assert.equal(await page.evaluate(() => (window.display.run(100), JSON.parse(window.other.report()).ticks)), 19);

  await page.evaluate(() => window.other.free());
  // What is left on the window is Playwright's.
  const bare = await leftovers();
  assert.deepEqual(await leftovers(...targets, "second", "second.parentElement"), { ...bare, requests: 0 });
  assert.equal(bare.listeners, stopped.listeners - ["hashchange", "click", "visibilitychange"].length);
});

test("a wrong selector, and a canvas that is taken, are refused by name", async (t) => {
  const page = await openArticle(t);
  const refusals = await page.evaluate(() =>
    ["#third", "<", "p", "#first"].map((selector) => {
      try {
        return new window.Probe(selector);
      } catch (refusal) {
        return refusal;
      }
    }),
  );
  assert.deepEqual(refusals, [
    "#third is not on the page",
    "< is not on the page",
    "p is not a 2D canvas",
    "#first has a game already",
  ]);
});

test("a panic leaves a message in place of the game, and its cause in the console", async (t) => {
  const page = await openArticle(t, { faulty: true });
  const logged = [];
  page.on("console", (message) => logged.push(message.text()));
  await order(page, "panic");
  assert.match(await page.getByRole("alert").textContent(), /has stopped.*Reload/);
  assert.deepEqual(await page.getByRole("alert").boundingBox(), { x: 0, y: 60, width: 340, height: 210 });
  assert.match(logged.join(), /probe\.rs.*the probe was told to panic/s);
  const { ticks } = await report(page, "other");
  await until(page, (ticks) => JSON.parse(window.other.report()).ticks > ticks, ticks);
});

test("the game is told of local storage, and of a wish for less motion", async (t) => {
  const page = await openProbe(t, { reducedMotion: "reduce" });
  await order(page, "store");
  const { stored, reducedMotion } = await report(page);
  assert.deepEqual([stored, await page.evaluate(() => localStorage.probe), reducedMotion], ["é", "é", true]);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  assert.equal((await report(page)).reducedMotion, false);
});
