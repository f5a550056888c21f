// Whole frames of the game.

import { context, time, wasm } from "./common.js";

/**
 * Plays up to 15 seconds of a level, in stretches of whole frames and of presenting alone.
 * @param {number} level
 */
export function frames(level) {
  const game = new wasm.Frames(level, context(320, 200, { alpha: false }));
  const [whole, present] = /** @type {number[][]} */ ([[], []]);
  time(() => game.whole(), 70);
  while (whole.length < 28 && game.is_playing()) {
    whole.push(time(() => game.whole(), 35));
    present.push(time(() => game.present(), 35));
  }
  game.free();
  return { whole, present };
}
