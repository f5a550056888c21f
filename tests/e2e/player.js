// Plays Star Rustler through real clicks or taps, seeing only what `starRustler.state()` shows.
// On a page opened with `manualDisplay`, waiting runs the game forward as fast as it will go.

import assert from "node:assert/strict";
import { click, state, until } from "./harness.js";

/** Lets the game run until `condition(state, argument)` holds in the page. */
export async function playUntil(page, condition, argument = null) {
  const holds = `(${condition})(starRustler.state(), ${JSON.stringify(argument)})`;
  if (!(await page.evaluate(() => "display" in window))) return until(page, holds);
  const frames = await page.evaluate(`{
    let frames = 0;
    do display.run(50, 50); while (++frames < 6000 && !${holds});
    frames;
  }`);
  assert.ok(frames < 6000, `five minutes of play did not bring ${condition}`);
}

export function reach(page, scene) {
  return playUntil(page, (state, scene) => state.scene === scene, scene);
}

/** Presses a button of the game's, by name, once it is there. */
export async function choose(page, name, press = click) {
  await playUntil(page, (state, name) => state.buttons.some((button) => button.name === name), name);
  const { x, y, width, height } = (await state(page)).buttons.find((button) => button.name === name);
  await press(page, x + (width >> 1), y + (height >> 1));
}

/** Presses buttons one after another on a page with `manualDisplay`, letting the game see each press. */
export async function chooseAll(page, names, press = click) {
  for (const name of names) {
    await choose(page, name, press);
    // Any sooner, and a press near this one would be a double tap.
    await page.evaluate(() => window.display.run(500, 50));
  }
}

/** Sends the saucer to a pixel, and waits until it has stopped. */
export async function fly(page, x, y, press = click) {
  await press(page, x, y);
  const { tick } = await state(page);
  await playUntil(page, (now, tick) => now.scene !== "playing" || (now.tick > tick + 1 && !now.target), tick);
}

/** Flies a square round the animal nearest the middle of the field, and any beside it. */
export async function loopSome(page, press = click) {
  await playUntil(page, (now) => now.scene !== "playing" || now.herd.length > 0);
  const { herd } = await state(page);
  const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
  const middle = { x: 160, y: 92 };
  const [first] = herd.sort((a, b) => apart(a, middle) - apart(b, middle));
  const group = herd.filter((animal) => apart(animal, first) < 36);
  const mean = (axis) => Math.round(group.reduce((sum, animal) => sum + animal[axis], 0) / group.length);
  const within = (value, most) => Math.max(2, Math.min(most, value));
  for (const [across, down] of [[-1, -1], [1, -1], [1, 1], [-1, 1], [-1, -1]]) {
    // Past the end of the level, a click would press a button.
    const now = await state(page);
    if (now.scene !== "playing") return;
    if (now.herd.length === 0) return playUntil(page, (later, tick) => later.scene !== "playing" || later.tick > tick, now.tick);
    const x = within(mean("x") + 32 * across, 317);
    // A finger in the bottom left corner pauses.
    await fly(page, x, within(mean("y") + 30 * down, x < 36 ? 163 : 180), press);
  }
}

/** Loops the herd until the level ends. */
export async function clearLevel(page, press = click) {
  for (let loops = 0; loops < 40 && (await state(page)).scene === "playing"; loops++) await loopSome(page, press);
}

/** Checks that a page is in play: a click sends the saucer to exactly that pixel. */
export async function assertPlays(page, press = click) {
  await playUntil(page, (state) => state.scene === "playing" && state.tick > 0);
  await fly(page, 71, 163, press);
  assert.deepEqual((await state(page)).saucer, { x: 71, y: 163 });
}
