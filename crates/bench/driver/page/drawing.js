// The engine's side of a drawing case, and Canvas 2D's.

import { backdrop } from "./backdrop.js";
import { context, fnv1a, time, wasm } from "./common.js";

/** @typedef {import("./common.js").Contenders} Contenders */
/** @typedef {import("../cases.js").Case} Case */

/** As for the peers, a sample is the quicker of two passes. */
const PASSES = 2;

/** @type {any} */
let ours;

/**
 * @param {() => void} work
 * @returns {number}
 */
function quickest(work) {
  return Math.min(...Array.from({ length: PASSES }, () => (ours.reset(), time(work))));
}

/**
 * `few` makes only the first calls, and gives how many pixels they changed.
 * @param {{work: Case, few: number}} options
 * @returns {Contenders}
 */
export function engine({ work, few }) {
  const before = backdrop(work);
  ours?.free();
  ours = new wasm.Drawing(work.width, work.height, before, work.calls.flat());
  for (const pixels of work.sprites) ours.add_sprite(work.spriteWidth, work.spriteHeight, pixels);
  if (work.call === "tiles") ours.lay_tiles();
  return {
    vblank: () => ({ ms: quickest(() => ours.draw(work.call, work.calls.length)), hash: fnv1a(ours.pixels()) }),
    copy: () => ({ ms: quickest(() => ours.copy()) }),
    few() {
      const ms = quickest(() => ours.draw(work.call, few));
      const after = ours.pixels();
      return { ms, changed: before.filter((colour, at) => colour !== after[at]).length };
    },
  };
}

/**
 * The red channel stands for the palette index.
 * @param {Case} work plain blits of one sprite on a clear screen
 * @returns {Contenders}
 */
export function drawImage({ width, height, spriteWidth, spriteHeight, sprites: [pixels], calls }) {
  const [screen, sprite] = [context(width, height), context(spriteWidth, spriteHeight)];
  const rgba = pixels.flatMap((colour) => [colour, 0, 0, colour === 0 ? 0 : 255]);
  sprite.putImageData(new ImageData(Uint8ClampedArray.from(rgba), spriteWidth), 0, 0);
  const canvas = () => {
    screen.clearRect(0, 0, width, height);
    const ms = time(() => {
      for (const call of calls) screen.drawImage(sprite.canvas, call[1], call[2]);
      // The calls are only recorded until something reads the canvas.
      screen.getImageData(0, 0, 1, 1);
    });
    return { ms, hash: fnv1a(screen.getImageData(0, 0, width, height).data.filter((_, at) => at % 4 === 0)) };
  };
  return { canvas };
}
