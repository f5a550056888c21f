// The Lab's Sound editor, by real clicks, judged on its text and on the samples that reach Web Audio.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, until } from "./harness.js";
import { LAPTOP, TABLET, button, editor, exported, field, names, notices, openLab, radio } from "./lab.js";

/** Keeps every sample that is played, and can tell the strength of a MIDI key in them. */
function listening() {
  window.heard = [];
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (when) {
    window.rate = this.buffer.sampleRate;
    for (const sample of this.buffer.getChannelData(0)) window.heard.push(sample);
    start.call(this, when);
  };
  window.strength = (key, samples) => {
    const turn = (2 * Math.PI * 440 * 2 ** ((key - 69) / 12)) / window.rate;
    const sum = (wave) => samples.reduce((sum, sample, at) => sum + sample * wave(turn * at), 0);
    return Math.hypot(sum(Math.sin), sum(Math.cos)) / samples.length;
  };
}

const source = (page) => page.getByRole("textbox", { name: "Tune text" });
const written = (page) => source(page).inputValue();
const note = (page, name) => page.locator(`#tune-notes [title^="${name},"]`);

async function openSound(t, text, options) {
  const page = await openLab(t, { init: listening, ...options });
  await editor(page, "Sound");
  if (text) await source(page).fill(text);
  return page;
}

/** The keys that sound in the first fifth of a second after an action. */
async function keysHeard(page, action) {
  await page.evaluate(() => (window.heard = []));
  await action();
  await until(page, () => window.heard.length > window.rate / 4);
  return page.evaluate(() => {
    const samples = window.heard.slice(window.rate / 20, window.rate / 4);
    return Array.from({ length: 40 }, (_, n) => 57 + n).filter((key) => window.strength(key, samples) > 0.04);
  });
}

/** Waits until nothing more is played. */
const silence = (page) =>
  page.waitForFunction(() => window.lastLength === (window.lastLength = window.heard.length), null, { polling: 300 });

async function hush(page) {
  await page.keyboard.press("Escape");
  await silence(page);
}

/** Where a beat and a row of the piano roll are in the window, once the row has been scrolled to. */
function spot(page, beat, row) {
  return page.evaluate(([beat, row]) => {
    const roll = document.querySelector("#tune-roll");
    const key = [...document.querySelectorAll("#tune-keys div")].find((key) => key.textContent === row);
    const [view, before] = [roll, key].map((element) => element.getBoundingClientRect());
    if (before.top < view.top + 30 || before.bottom > view.bottom - 15) roll.scrollTop += before.top - view.top - 100;
    const { top, height } = key.getBoundingClientRect();
    const pulse = parseFloat(roll.style.getPropertyValue("--pulse"));
    return [document.querySelector("#tune-field").getBoundingClientRect().left + beat * 96 * pulse, top + height / 2];
  }, [beat, row]);
}

async function drag(page, from, to) {
  await page.mouse.move(...(await spot(page, ...from)));
  await page.mouse.down();
  await page.mouse.move(...(await spot(page, ...to)), { steps: 3 });
  await page.mouse.up();
}

test("a typed tune is heard and lit, from the start or the cursor, less a muted channel", async (t) => {
  const page = await openSound(t, "tempo 20\n1 @sine a1 >e1\n2 @sine >c1 g1");
  assert.deepEqual(await keysHeard(page, () => button(page, "Play").click()), [69, 72]);
  const lit = () => page.locator("#tune-text .lights div").evaluateAll((lights) => lights.map((light) => light.style.cssText));
  assert.deepEqual(await lit(), ["--line: 2; --column: 8; --length: 2;", "--line: 3; --column: 9; --length: 2;"]);
  assert.equal(await page.locator("#tune-notes .lit").count(), 2);
  await page.getByLabel("Mute channel 1").check();
  assert.deepEqual(await keysHeard(page, () => {}), [72]);
  assert.equal((await lit()).length, 1);
  await page.getByLabel("Mute channel 1").uncheck();
  await hush(page);
  assert.deepEqual(await lit(), []);

  await source(page).press("Control+End");
  assert.deepEqual(await keysHeard(page, () => button(page, "From cursor").click()), [76, 79]);
  await source(page).press("Control+End");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("+1");
  assert.deepEqual(await keysHeard(page, () => {}), [76, 80]);
  await editor(page, "Sprites");
  await silence(page);
});

test("a tune ends by itself unless it loops, and a mistake is marked on its line", async (t) => {
  const page = await openSound(t, "tempo 240\n1 @sine a");
  await keysHeard(page, () => button(page, "Play").click());
  await button(page, "Play").waitFor();
  await page.getByRole("checkbox", { name: "Loop" }).check();
  await keysHeard(page, () => button(page, "Play").click());
  await until(page, () => window.heard.length > window.rate);
  await button(page, "Stop").click();

  await source(page).fill("tempo 240\n1 c\n1 D");
  await button(page, "Line 3: notes and commands are small letters: write `d`").waitFor();
  assert.equal(await page.locator("#tune-text .marks div").getAttribute("style"), "--line:3");
  await button(page, "Play").click();
  assert.match(await notices(page), /cannot be played: line 3/);
});

test("notes are placed, moved, stretched and erased on the roll, and each is undone", async (t) => {
  const page = await openSound(t);
  await button(page, "New tune").click();
  const line = async (channel) => (await written(page)).split("\n").find((line) => line.startsWith(channel));
  await page.mouse.click(...(await spot(page, 1.2, "E4")));
  assert.equal(await line("1"), "1 @piano r4 e8 r2 r8");
  await drag(page, [1.15, "E4"], [2.15, "G4"]);
  assert.equal(await line("1"), "1 @piano r2 g8 r4.");
  await drag(page, [2.45, "G4"], [3, "G4"]);
  assert.equal(await line("1"), "1 @piano r2 g4 r4");
  await page.keyboard.press("Shift+ArrowUp");
  assert.equal(await line("1"), "1 @piano r2 >g4< r4");
  await note(page, "G5").click({ button: "right" });
  assert.equal(await line("1"), "1 @piano r1");
  for (let step = 0; step < 3; step++) await button(page, "Undo").click();
  assert.equal(await line("1"), "1 @piano r2 g8 r4.");

  await radio(page, "Channel 3").check();
  await button(page, "Drums").click();
  await page.mouse.click(...(await spot(page, 0.1, "Kick")));
  await field(page, "Instrument").selectOption("bass");
  await button(page, "Use on channel 3").click();
  assert.equal(await line("3"), "3 @bass k8");
  assert.equal((await exported(page, "tune")).text, await written(page));
});

test("sliders write an instrument, and the keyboard plays it", async (t) => {
  const page = await openSound(t, "1 @sine c");
  assert.deepEqual(await keysHeard(page, () => button(page, "A4").click()), [69]);
  await field(page, "Carrier ratio").press("ArrowRight");
  assert.equal(await written(page), "instrument my_sine  1 63 000F 0  2 2 D009 0  0\n1 @my_sine c");
  assert.match(await notices(page), /copy/);
  await hush(page);
  assert.deepEqual(await keysHeard(page, () => page.keyboard.press("d")), [76]);
  await page.getByRole("checkbox", { name: "Tremolo" }).check();
  assert.match(await written(page), / 0 tremolo\n/);
  await source(page).fill("instrument my_sine 1 63 000F 0 15 2 D009 0 6\n1 @my_sine c");
  assert.equal(await field(page, "Feedback").inputValue(), "6");
});

test("a random effect is varied, kept and exported, and a WAV is of the tune on show", async (t) => {
  const page = await openSound(t, "tune short\n1 @sine c\ntune long\n1 @sine c1");
  const seconds = async () => Math.floor((await exported(page, "wav")).buffer.length / 4 / 44_100);
  assert.equal(await seconds(), 0);
  await field(page, "Tune").selectOption("long");
  assert.equal(await seconds(), 2);

  for (const kind of ["Coin", "Jump", "Laser", "Hit", "Explosion"]) await button(page, kind).click();
  await until(page, () => window.heard.some((sample) => sample > 0.1));
  const kept = [];
  for (const action of ["Again", "Vary", "Back"]) {
    await button(page, action).click();
    await button(page, "Keep").click();
    kept.push(await written(page));
  }
  assert.notEqual(kept[1], kept[0]);
  assert.equal(kept[2], kept[0]);
  assert.equal((await names(page)).filter((name) => name.startsWith("explosion")).length, 3);
});

test("on a phone a tap places a note, a finger moves it, and a finger elsewhere scrolls", async (t) => {
  const page = await openSound(t, "1 r1", PHONE);
  await page.evaluate(() => window.scrollTo(0, 0));
  const session = await page.context().newCDPSession(page);
  const swipe = async ([x, y], [toX, toY]) => {
    for (const part of [0, 0.3, 0.6, 1]) {
      const touchPoints = [{ x: x + (toX - x) * part, y: y + (toY - y) * part }];
      await session.send("Input.dispatchTouchEvent", { type: part ? "touchMove" : "touchStart", touchPoints });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
  await page.touchscreen.tap(...(await spot(page, 0.2, "E4")));
  await note(page, "E4").waitFor();
  await swipe(await spot(page, 0.15, "E4"), await spot(page, 2.15, "G4"));
  await note(page, "G4").waitFor();
  await swipe(await spot(page, 5, "E4"), await spot(page, 1, "E4"));
  await until(page, () => document.querySelector("#tune-roll").scrollLeft > 50);
  assert.equal(await written(page), "1 r2 g8 r4.");
});

test("every control is in reach on a laptop, a tablet and a phone", async (t) => {
  for (const screen of [LAPTOP, { viewport: { width: 1280, height: 600 } }, TABLET, PHONE]) {
    const page = await openSound(t, "", screen);
    const outside = await page.evaluate(([{ width, height }, scrolls]) => {
      const boxes = [...document.querySelectorAll("#sound-editor :is(button, select, input, .scroller):not([hidden])")]
        .map((control) => [control.name, control.getBoundingClientRect()]);
      return boxes.filter(([, box]) => box.width < 12 || box.right > width || (!scrolls && box.bottom > height)).map(([name]) => name);
    }, [screen.viewport, screen.isMobile]);
    assert.deepEqual(outside, [], JSON.stringify(screen.viewport));
  }
});
