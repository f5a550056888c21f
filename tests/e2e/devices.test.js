// Several fingers and gamepads, the on-screen pad, claimed keys, and the edge of the picture.

import assert from "node:assert/strict";
import { test } from "node:test";
import { files } from "../../scripts/site/serve.js";
import { click, frames, locate, open, PHONE, PROBE, running, until } from "./harness.js";
import { fingers, openArticle, openProbe, order, pluggedPad, report, watchedAudio } from "./instruments.js";

test("each finger is followed by itself, and a cancelled one is known as such", async (t) => {
  const page = await openProbe(t, PHONE);
  const touch = await fingers(page);
  const second = await locate(page, 250, 150);
  await touch("touchStart", await locate(page, 20, 20), second);
  await touch("touchMove", await locate(page, 60, 70), second);
  assert.deepEqual((await report(page)).fingers, [[60, 70], [250, 150]]);
  await touch("touchCancel");
  const seen = await report(page);
  assert.deepEqual([seen.fingers, seen.news], [[], ["cancelled"]]);
});

test("a tap just outside the picture is on its edge, and one far off is nothing", async (t) => {
  const page = await openProbe(t, PHONE);
  await frames(page);
  const [x, y] = await locate(page, 300, 199);
  for (const below of [20, 100]) await page.touchscreen.tap(x, y + below);
  assert.deepEqual((await report(page)).presses, [[300, 199]]);

  const article = await openArticle(t);
  await frames(article);
  const [left, middle] = await locate(article, 0, 100);
  await article.mouse.click(left - 5, middle);
  await article.keyboard.press("w");
  const { presses, typed } = await report(article);
  assert.deepEqual([presses, typed], [[[0, 100]], "w"]);
});

test("four gamepads are apart, and each keeps its number", async (t) => {
  const page = await openProbe(t, { init: pluggedPad });
  await page.evaluate(() => {
    window.pads = [0, 1, 2, 3].map(() => structuredClone(window.pad));
    navigator.getGamepads = () => [null, ...window.pads];
    window.pads.forEach((pad, number) => (pad.buttons[number].pressed = true));
    window.pads[2].axes = [0, 1, -1, 0];
  });
  const pad = (button, sticks = [0, 0, 0, 0]) => ({ held: [`Pad ${button}`], sticks });
  assert.deepEqual((await report(page)).pads, [pad("A"), pad("B"), pad("X", [0, 100, -100, 0]), pad("Y")]);
  await page.evaluate(() => window.pads.fill(null, 0, 3));
  assert.deepEqual((await report(page)).pads, [null, null, null, pad("Y")]);
});

test("a pad with no standard mapping neither drifts nor presses anything, and still plays", async (t) => {
  const unmapped = () => {
    Object.assign(window.pad, { mapping: "", axes: [0, -1, -1, 1] });
    window.pad.buttons[5].pressed = true;
  };
  const page = await openProbe(t, { init: [pluggedPad, unmapped] });
  assert.deepEqual((await report(page)).pads[0], { held: [], sticks: [0, 0, 0, 0] });
  await page.evaluate(() => {
    window.pad.axes[0] = 1;
    for (const button of [0, 13]) window.pad.buttons[button].pressed = true;
  });
  assert.deepEqual((await report(page)).pads[0], { held: ["Pad A"], sticks: [100, 0, 0, 0] });
});

test("a gamepad alone starts the sound", async (t) => {
  const page = await open(t, "index.html?level=1&seed=1", { init: [pluggedPad, watchedAudio] });
  await frames(page);
  assert.equal(await page.evaluate(() => window.audioContexts.length), 0);
  await page.evaluate(() => (window.pad.buttons[0].pressed = true));
  await until(page, () => window.audioContexts.length === 1);
});

test("the on-screen pad steers and presses at once, and is no pointer", async (t) => {
  const page = await openProbe(t, PHONE);
  await order(page, "touch pad");
  const touch = await fingers(page);
  const picture = await page.locator("canvas").boundingBox();
  const middle = async (locator) => {
    const { x, y, width, height } = await locator.boundingBox();
    assert.ok(width >= 44 && height >= 44 && y > picture.y + picture.height);
    return [x + width / 2, y + height / 2];
  };
  const [x, y] = await middle(page.getByLabel("Direction pad"));
  const [jump, fire] = [await middle(page.getByText("<b>Jump")), await middle(page.getByText("Fire"))];
  const held = async () => (await report(page)).pads[0].held;
  await touch("touchStart", [x + 40, y], jump);
  assert.deepEqual(await held(), ["Pad A", "Pad Right"]);
  await touch("touchMove", [x - 70, y - 90], fire);
  assert.deepEqual(await held(), ["Pad B", "Pad Up", "Pad Left"]);
  await order(page, "no touch pad");
  await touch("touchEnd");
  assert.deepEqual([await held(), (await report(page)).presses, await page.getByText("Fire").count()], [[], [], 0]);

  const computer = await openProbe(t);
  await order(computer, "touch pad");
  assert.equal(await computer.getByText("Fire").count(), 0);
});

test("claimed keys are the game's and not the browser's", async (t) => {
  const page = await openProbe(t);
  await page.evaluate(() => {
    window.taken = [];
    addEventListener("keydown", (event) => event.defaultPrevented && window.taken.push(event.key));
  });
  await page.keyboard.press("Alt+ArrowDown");
  assert.deepEqual(await page.evaluate(() => window.taken), []);
  await order(page, "claim");
  for (const keys of ["Alt+ArrowLeft", "Alt+d", "Tab", "Control+d"]) await page.keyboard.press(keys);
  assert.deepEqual(await page.evaluate(() => window.taken), ["Alt", "ArrowLeft", "Alt", "d", "Tab"]);
  const { pressed, typed } = await report(page);
  assert.deepEqual([pressed, typed], [["down", "D"], ""]);
});

test("in a frame, the wheel scrolls the page until the game is clicked", async (t) => {
  const probe = files(PROBE);
  const site = (request, response) => {
    if (request.url !== "/host") return probe(request, response);
    response.writeHead(200, { "content-type": "text/html" });
    response.end(`<link rel="icon" href="data:,"><body style="height: 3000px; margin: 0">
      <iframe src="index.html" width="640" height="400" style="border: 0"></iframe>`);
  };
  const page = await open(t, "host", { site, wait: false });
  const frame = page.frames()[1];
  await running(frame);
  await page.mouse.move(300, 200);
  await page.mouse.wheel(0, 100);
  await until(page, () => scrollY === 100);
  assert.deepEqual((await report(frame)).pressed, []);
  await click(Object.assign(frame, { mouse: page.mouse }), 100, 50);
  await page.mouse.wheel(0, 100);
  await until(frame, () => JSON.parse(window.probe.report()).pressed.includes("wheel down"));
  assert.equal(await page.evaluate(() => scrollY), 100);
});
