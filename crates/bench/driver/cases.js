// The work: the same sprites and places for every contender.

export const SPRITES = 20_000;

/**
 * @typedef {object} Case
 * @property {string} name
 * @property {number} width
 * @property {number} height
 * @property {number} side
 * @property {"plain" | "flipped" | "tinted"} way
 * @property {number[]} pixels
 * @property {number[]} places x and y in turn
 */

/**
 * A disc of many colours. A sparse one keeps one pixel in five.
 * @param {number} side
 */
export function disc(side, sparse = false) {
  return Array.from({ length: side * side }, (_, at) => {
    const [x, y] = [at % side, Math.floor(at / side)];
    const inside = Math.hypot(x + 0.5 - side / 2, y + 0.5 - side / 2) <= side / 2;
    return inside && (!sparse || (x + 2 * y) % 5 === 0) ? 1 + ((x * 3 + y * 7) % 120) : 0;
  });
}

/**
 * The sprites' centres are scattered over the whole screen, so those near an edge are clipped.
 * @param {string} name
 * @param {number} side
 * @param {{way?: Case["way"], sparse?: boolean, width?: number, height?: number}} [options]
 * @returns {Case}
 */
function scatter(name, side, { way = "plain", sparse = false, width = 320, height = 200 } = {}) {
  let state = 1993;
  const places = Array.from({ length: SPRITES * 2 }, (_, at) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * (at % 2 ? height : width)) - (side >> 1);
  });
  return { name, width, height, side, way, pixels: disc(side, sparse), places };
}

export const CASES = [
  scatter("16 px", 16),
  scatter("32 px", 32),
  scatter("13 px", 13),
  scatter("27 px", 27),
  scatter("32 px, sparse", 32, { sparse: true }),
  scatter("32 px, flipped", 32, { way: "flipped" }),
  scatter("32 px, tinted", 32, { way: "tinted" }),
  scatter("32 px on 1024x768", 32, { width: 1024, height: 768 }),
];
