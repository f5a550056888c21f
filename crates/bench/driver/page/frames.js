// Whole frames of the game.

import { context, time, wasm } from "./common.js";

const screen = context(320, 200, { alpha: false });

/**
 * Times each frame, and now and then presenting it again.
 * @param {{whole(): void, present(): void}} game
 * @param {() => boolean} prepare gives the next frame its input, and says whether there is one
 */
function timeFrames(game, prepare) {
  const [whole, present] = /** @type {number[][]} */ ([[], []]);
  while (prepare()) {
    whole.push(time(() => game.whole()));
    if (whole.length % 32 === 1) present.push(time(() => game.present(), 4));
  }
  return { whole, present };
}

/**
 * @param {number} level
 * @param {Int32Array} game from `winning_game`
 */
function replay(level, [seed, score, ...clicks]) {
  const game = new wasm.Frames(`?level=${level}&seed=${seed}`, screen);
  const times = timeFrames(game, () => {
    if (game.tick() === clicks[0]) game.click(...clicks.splice(0, 3).slice(1));
    return game.scene() === "playing";
  });
  if (game.score() !== score) throw new Error(`level ${level} ended with ${game.score()} points, not the bot's ${score}`);
  game.free();
  return times;
}

/**
 * Each play is the same, so a frame's quicker time of two is the nearer to its own cost.
 * @param {() => {whole: number[], present: number[]}} play
 */
function quickerOfTwo(play) {
  const [first, second] = [play(), play()];
  const least = (/** @type {"whole" | "present"} */ key) => first[key].map((ms, at) => Math.min(ms, second[key][at]));
  return { whole: least("whole"), present: least("present") };
}

/** @param {number} level */
export function herded(level) {
  const game = wasm.winning_game(level);
  return quickerOfTwo(() => replay(level, game));
}

/** @param {number} world from 0 */
export function stampede(world) {
  return quickerOfTwo(() => {
    const game = new wasm.StampedeFrames(world, screen);
    const times = timeFrames(game, () => !game.is_over());
    game.free();
    return times;
  });
}

/**
 * The longest frame of each scene from the boot prompt into the first level, and of the start of every level
 * and stampede. In a new page, nothing has been painted, unpacked or optimised yet.
 * @returns {Record<string, number>}
 */
export function firstFrames() {
  /** @type {Record<string, number>} */
  const longest = {};
  const note = (/** @type {string} */ name, /** @type {number} */ ms) => (longest[name] = Math.max(longest[name] ?? 0, ms));
  let game = new wasm.Frames("", screen);
  for (let frame = 1; game.scene() !== "playing"; frame++) {
    if (frame > 5000) throw new Error(`pressing Enter leads no further than '${game.scene()}'`);
    if (frame % 70 === 0) game.press_enter();
    const ms = time(() => game.whole());
    note(game.scene(), ms);
  }
  const numbered = (/** @type {string} */ name, /** @type {number} */ length) => Array.from({ length }, (_, at) => `${name}=${at + 1}`);
  for (const start of [...numbered("level", 24), ...numbered("stampede", 4)]) {
    game.free();
    note(start, time(() => (game = new wasm.Frames(`?${start}`, screen)).whole()));
    game.click(160, 100);
    for (let frame = 0; frame < 70; frame++) note(start, time(() => game.whole()));
  }
  return longest;
}
