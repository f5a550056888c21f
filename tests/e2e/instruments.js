// Instruments for the tests of the engine's `web` layer: the probe (crates/vblank/tests/pages/probe.rs), a game
// that reports what the engine tells it; and functions that run in a page, before its scripts, to stand in for
// the display, the tab strip and a gamepad.

import { PNG } from "pngjs";
import { frames, open, PROBE } from "./harness.js";

export function openProbe(t, options = {}) {
  return open(t, "index.html", { site: PROBE, ...options });
}

export function openArticle(t, options = {}) {
  return open(t, "article.html", { site: PROBE, ...options });
}

/** What a probe has seen, once it has had time to see it. */
export async function report(page, probe = "probe") {
  await frames(page, 4);
  return page.evaluate((probe) => JSON.parse(window[probe].report()), probe);
}

/** Asks the probe to do something in its next tick. */
export async function order(page, what) {
  await page.evaluate((what) => window.probe.order(what), what);
  await frames(page, 4);
}

/** Makes animation frames happen only when the test calls `display.show(timestamp)` or `display.run(ms)`. */
export function manualDisplay() {
  const requests = new Map();
  let lastId = 0;
  window.requestAnimationFrame = (callback) => (requests.set(++lastId, callback), lastId);
  window.cancelAnimationFrame = (id) => requests.delete(id);
  window.display = {
    now: 1000,
    requests,
    show(timestamp) {
      this.now = timestamp;
      const due = [...requests.values()];
      requests.clear();
      for (const callback of due) callback(timestamp);
    },
    run(ms, interval = 20) {
      for (let passed = 0; passed < ms; passed += interval) this.show(this.now + interval);
    },
  };
}

/** Gives the page `setHidden(hidden)`. A headless browser has no other tab to switch to. */
export function hideableTab() {
  let isHidden = false;
  Object.defineProperty(document, "hidden", { get: () => isHidden });
  Object.defineProperty(document, "visibilityState", { get: () => (isHidden ? "hidden" : "visible") });
  window.setHidden = (hidden) => {
    isHidden = hidden;
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  };
}

/** Lists the page's audio contexts in `audioContexts`. */
export function watchedAudio() {
  window.audioContexts = [];
  window.AudioContext = class extends AudioContext {
    constructor(...options) {
      super(...options);
      window.audioContexts.push(this);
    }
  };
}

/** Plugs in `pad`, a standard gamepad that the test can move, in the second socket. */
export function pluggedPad() {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
  window.pad = { connected: true, mapping: "standard", axes: [0, 0, 0, 0], buttons };
  navigator.getGamepads = () => [null, window.pad, null, null];
}

/** Sends real touches: `touch("touchStart", [x, y], [x, y])`, with every finger that is down. */
export async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  return (type, ...points) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
}

/**
 * The probe's red and green chequerboard as it reaches the eye, in device pixels: the green of each pixel
 * across the middle, and down it. The page round it is blue.
 */
export async function crossSections(page) {
  await frames(page);
  const session = await page.context().newCDPSession(page);
  const shot = page.viewportSize()
    ? await page.screenshot()
    : Buffer.from((await session.send("Page.captureScreenshot")).data, "base64");
  const { width, height, data } = PNG.sync.read(shot);
  const line = (length, at) =>
    Array.from({ length }, (_, step) => 4 * at(step))
      .filter((offset) => data[offset + 2] < 128)
      .map((offset) => data[offset + 1]);
  // Of two lines side by side, one at least runs through the pure colour of the squares.
  const sharpest = (lines) => lines.sort((a, b) => Math.max(...b) - Math.max(...a))[0];
  return {
    across: sharpest([0, 1].map((nudge) => line(width, (x) => ((height >> 1) + nudge) * width + x))),
    down: sharpest([0, 1].map((nudge) => line(height, (y) => y * width + (width >> 1) + nudge))),
  };
}

/** The lengths of the runs of equal values. */
export function runs(values) {
  const lengths = [];
  values.forEach((value, at) => (value === values[at - 1] ? lengths[lengths.length - 1]++ : lengths.push(1)));
  return lengths;
}
