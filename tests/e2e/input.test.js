// Mouse, touch, keys, gamepads and files, as the engine hands them to a game.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { click, drop, frames, locate, PHONE, tap, until } from "./harness.js";
import { fingers, manualDisplay, openArticle, openProbe, order, pluggedPad, report } from "./instruments.js";

const CORNERS = [[0, 0], [319, 0], [0, 199], [319, 199], [161, 99]];

async function assertPointerLands(page, press) {
  await frames(page);
  for (const [x, y] of CORNERS) {
    await press(page, x, y);
    assert.deepEqual((await report(page)).presses.at(-1), [x, y]);
  }
}

test("the pointer lands on the right pixel when the page is scrolled and scaled", async (t) => {
  const page = await openArticle(t, { deviceScaleFactor: 1.25 });
  await page.evaluate(() => scrollTo(0, 41));
  await assertPointerLands(page, click);
  assert.equal(await page.evaluate(() => Math.round(scrollY)), 41);
  await page.evaluate(() => Object.assign(document.body.style, { transform: "scale(1.7)", transformOrigin: "0 0" }));
  await assertPointerLands(page, click);
});

test("the pointer lands on the right pixel in full screen", async (t) => {
  const page = await openArticle(t);
  await click(page, 5, 5);
  await order(page, "fullscreen");
  await until(page, () => JSON.parse(window.probe.report()).fullscreen);
  await assertPointerLands(page, click);
  assert.equal((await page.locator("#first").boundingBox()).width, 640);
  await order(page, "window");
  await until(page, () => !document.fullscreenElement);
});

test("a finger lands on the right pixel before and after the phone is turned", async (t) => {
  const page = await openProbe(t, { ...PHONE, viewport: { width: 361, height: 641 } });
  await assertPointerLands(page, tap);
  await page.setViewportSize({ width: 641, height: 361 });
  await assertPointerLands(page, tap);
});

test("full screen asked for at a touch waits until the finger lifts, when it is allowed", async (t) => {
  const init = () => (Element.prototype.requestFullscreen = async () => (window.asked = true));
  const page = await openProbe(t, { ...PHONE, init });
  const touch = await fingers(page);
  await order(page, "fullscreen on press");
  await touch("touchStart", await locate(page, 50, 50));
  await frames(page, 5);
  assert.equal(await page.evaluate(() => window.asked), undefined);
  await touch("touchEnd");
  await until(page, () => window.asked);
});

test("a drag that leaves the canvas is clamped, and its release is seen", async (t) => {
  const page = await openArticle(t);
  await page.mouse.move(...(await locate(page, 100, 100)));
  await page.mouse.down();
  await page.mouse.move(650, 5);
  const dragging = await report(page);
  assert.deepEqual([dragging.pointer, dragging.held], [[319, 0], ["pointer"]]);
  await page.mouse.up();
  assert.deepEqual((await report(page)).held, []);
});

test("down and up within one frame is exactly one press", async (t) => {
  const page = await openProbe(t, { init: manualDisplay });
  await page.evaluate(() => window.display.run(100));
  await click(page, 30, 40);
  await page.mouse.move(...(await locate(page, 200, 150)));
  await page.keyboard.press("KeyW");
  // At 240 Hz most frames run no tick.
  const seen = await page.evaluate(() => (window.display.run(100, 4), JSON.parse(window.probe.report())));
  assert.deepEqual([seen.presses, seen.pressed, seen.held], [[[30, 40]], ["pointer", "W"], []]);
});

test("nothing stays held when the focus is lost", async (t) => {
  const page = await openArticle(t);
  await click(page, 10, 10);
  await page.keyboard.down("ArrowDown");
  assert.deepEqual((await report(page)).held, ["down"]);
  await page.getByLabel("Comment").click();
  await page.keyboard.up("ArrowDown");
  assert.deepEqual((await report(page)).held, []);
});

test("nothing stays held after a cancelled touch or a second finger", async (t) => {
  const page = await openProbe(t, PHONE);
  const touch = await fingers(page);
  const [first, second] = [await locate(page, 20, 20), await locate(page, 250, 150)];
  await touch("touchStart", first);
  assert.deepEqual((await report(page)).held, ["pointer"]);
  await touch("touchCancel");
  assert.deepEqual((await report(page)).held, []);

  await touch("touchStart", first);
  await touch("touchStart", first, second);
  await touch("touchMove", await locate(page, 60, 60), second);
  assert.deepEqual((await report(page)).pointer, [250, 150], "the pointer jumps between fingers");
  await touch("touchEnd");
  assert.deepEqual((await report(page)).held, []);
});

test("a key released under Command, which macOS does not report, is let go", async (t) => {
  const page = await openProbe(t);
  await page.keyboard.down("KeyW");
  await page.keyboard.press("Meta");
  const { pressed, held } = await report(page);
  assert.deepEqual([pressed, held], [["W"], []]);
});

test("events that have only a name, as those of a browser's autofill have, do not stop the game", async (t) => {
  const page = await openProbe(t);
  await page.keyboard.down("KeyW");
  await page.evaluate(() => {
    for (const type of "keydown keyup pointerdown pointermove pointerup pointercancel wheel drop touchstart".split(" ")) {
      document.querySelector("canvas").dispatchEvent(new Event(type, { bubbles: true }));
    }
    window.dispatchEvent(new PointerEvent("pointerdown"));
  });
  await page.keyboard.press("KeyD");
  await page.mouse.move(...(await locate(page, 160, 100)));
  await page.mouse.wheel(0, 120);
  const { pressed, held } = await report(page);
  assert.deepEqual([pressed, held], [["W", "D", "wheel down"], ["W"]]);
});

test("a long press, a double tap and a swipe bring no menu, zoom, selection or scroll", async (t) => {
  const page = await openArticle(t, PHONE);
  const session = await page.context().newCDPSession(page);
  const touch = await fingers(page);
  const [x, y] = await locate(page, 160, 180);
  await session.send("Input.synthesizeTapGesture", { x, y, duration: 900, gestureSourceType: "touch" });
  await session.send("Input.synthesizeTapGesture", { x, y, tapCount: 2, gestureSourceType: "touch" });
  await touch("touchStart", [x, y]);
  for (let step = 1; step <= 8; step++) await touch("touchMove", [x, y - 15 * step]);
  await touch("touchEnd");
  const { pointer, presses } = await report(page);
  const seen = await page.evaluate(() => ({
    menu: document.querySelector("canvas").dispatchEvent(new MouseEvent("contextmenu", { cancelable: true })),
    zoom: visualViewport.scale,
    selection: String(getSelection()),
    scroll: scrollY,
  }));
  assert.deepEqual(seen, { menu: false, zoom: 1, selection: "", scroll: 0 });
  assert.deepEqual([presses.length, pointer], [4, [160, 60]]);
});

test("keys steer by place and type by layout, and the browser keeps its shortcuts", async (t) => {
  const page = await openProbe(t);
  const session = await page.context().newCDPSession(page);
  await page.evaluate(() => {
    window.taken = [];
    addEventListener("keydown", (event) => event.defaultPrevented && window.taken.push(event.key));
  });
  const [ALT, CTRL, META] = [1, 2, 4];
  const keys = [
    ["KeyW", "z"], // AZERTY
    ["KeyD", "в"], // Russian
    ["KeyD", "d", CTRL],
    ["KeyD", "d", ALT],
    ["KeyD", "d", META],
    ["KeyE", "€", CTRL | ALT], // AltGr
    ["F6", "F6"],
    ["ArrowDown", "ArrowDown"],
    ["Tab", "Tab"],
  ];
  for (const [code, key, modifiers] of keys) {
    for (const type of ["keyDown", "keyUp"]) await session.send("Input.dispatchKeyEvent", { type, code, key, modifiers });
    await frames(page);
  }
  const { pressed, typed } = await report(page);
  assert.deepEqual({ pressed, typed }, { pressed: ["W", "D", "down"], typed: "zв€" });
  assert.deepEqual(await page.evaluate(() => window.taken), ["z", "в", "ArrowDown"]);
});

test("the second button and the wheel reach the game, and the cursor can be hidden", async (t) => {
  const page = await openProbe(t);
  await page.mouse.click(...(await locate(page, 9, 9)), { button: "right" });
  await page.mouse.wheel(0, 100);
  await order(page, "hide cursor");
  assert.deepEqual((await report(page)).pressed, ["right button", "wheel down"]);
  assert.equal(await page.locator("canvas").evaluate((canvas) => getComputedStyle(canvas).cursor), "none");
});

test("a gamepad's buttons and stick reach the game, until it is unplugged", async (t) => {
  const page = await openProbe(t, { init: pluggedPad });
  const seen = async () => (({ held, stick }) => ({ held, stick }))(await report(page));
  await page.evaluate(() => (window.pad.axes = [0.1, -0.1]));
  assert.deepEqual(await seen(), { held: [], stick: [0, 0] });
  await page.evaluate(() => ((window.pad.axes = [-1, 0.5]), (window.pad.buttons[0].pressed = true)));
  assert.deepEqual(await seen(), { held: ["pad A"], stick: [-100, 50] });
  await page.evaluate(() => (window.pad = null));
  assert.deepEqual(await seen(), { held: [], stick: [0, 0] });
});

test("files are dropped, picked and saved", async (t) => {
  const page = await openProbe(t);
  await drop(page, "one.txt", "hi");
  await drop(page, "empty", "");
  await click(page, 1, 1);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), order(page, "pick")]);
  await chooser.setFiles({ name: "é.bin", mimeType: "application/octet-stream", buffer: Buffer.from([0, 255]) });
  await until(page, () => JSON.parse(window.probe.report()).files.length === 3);
  assert.deepEqual((await report(page)).files, ["one.txt [104, 105]", "empty []", "é.bin [0, 255]"]);

  const [download] = await Promise.all([page.waitForEvent("download"), order(page, "save")]);
  assert.deepEqual([...(await readFile(await download.path()))], [0, 128, 255]);
});

test("a file past the limit is refused by name, unread", async (t) => {
  const page = await openProbe(t);
  const messages = [];
  page.on("dialog", (dialog) => (messages.push(dialog.message()), dialog.dismiss()));
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(64 * 1024 * 1024 + 1)], "huge.pcx"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  assert.deepEqual((await report(page)).files, []);
  assert.deepEqual(messages, ["huge.pcx is over the limit of 64 MB."]);
});
