// The work: the same sprites, places and calls for every contender.

/**
 * @typedef {object} Case
 * @property {string} call what src/drawing.rs and peers.c call it
 * @property {number} width
 * @property {number} height
 * @property {number} spriteWidth
 * @property {number} spriteHeight
 * @property {number[][]} sprites
 * @property {number} colours how many the backdrop has; with 0 it is clear
 * @property {number[][]} calls each is a sprite's number, x, y, four more numbers and a colour
 */

/** @typedef {(limit: number) => number} Dice gives a whole number below `limit` */

/** @returns {Dice} */
function dice() {
  let state = 1993;
  return (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
}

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
 * 20,000 of one disc, whose centres are scattered over the whole screen, so those near an edge are clipped.
 * @param {number} side
 * @returns {Case}
 */
export function discs(side, { sparse = false, width = 320, height = 200 } = {}) {
  const roll = dice();
  const place = () => [0, roll(width) - (side >> 1), roll(height) - (side >> 1), 0, 0, 0, 0, 0];
  const [sprites, calls] = [[disc(side, sparse)], Array.from({ length: 20_000 }, place)];
  return { call: "plain", width, height, spriteWidth: side, spriteHeight: side, sprites, colours: 0, calls };
}

/**
 * A lopsided shape with limbs and a hole, which covers about half of its rectangle.
 * @param {number} width
 * @param {number} height
 * @param {number} colours
 * @param {Dice} roll
 */
function creature(width, height, colours, roll) {
  const [limbs, turn, lean, hole] = [3 + roll(4), roll(63) / 10, roll(63) / 10, roll(63) / 10];
  return Array.from({ length: width * height }, (_, at) => {
    const [x, y] = [((at % width) + 0.5) / width - 0.5, (Math.floor(at / width) + 0.5) / height - 0.5];
    const bearing = Math.atan2(y, x);
    const reach = 0.42 + 0.13 * Math.sin(limbs * bearing + turn) + 0.05 * Math.sin(2 * bearing + lean);
    const inHole = Math.hypot(x - 0.15 * Math.cos(hole), y - 0.15 * Math.sin(hole)) < 0.08;
    return Math.hypot(x, y) < reach && !inHole ? 255 - roll(colours) : 0;
  });
}

/**
 * The numbers that one call takes, for something about `size` pixels across.
 * @param {string} call
 * @param {number} size
 * @param {number} height of the sprites
 * @param {Dice} roll
 */
function callArguments(call, size, height, roll) {
  const [x, y, bearing] = [roll(320), roll(200), roll(6283) / 1000];
  const towards = (/** @type {number} */ angle) => [Math.cos(angle), Math.sin(angle)].map((v) => Math.round(v * size));
  switch (call) {
    case "tiles":
    case "wrapped":
      return [-roll(size), -roll(height), 0, 0, 0, 0];
    case "doubled":
    case "halved":
    case "point":
    case "rotated":
      return [x, y, roll(65536), 0, 0, 0];
    case "text":
      return [x - 2 * size, y - 4, roll(32), size >> 1, 0, 0];
    case "filled circle":
    case "circle":
      return [x, y, (size >> 1) - roll(size >> 2), 0, 0, 0];
    case "rectangle":
      return [x - (size >> 1), y - (height >> 1), size - roll(size >> 1), height - roll(height >> 1), 0, 0];
    case "triangle":
    case "concave polygon":
    case "line":
      return [x, y, ...towards(bearing), ...towards(bearing + 0.5 + roll(100) / 100)];
    default:
      return [x - (size >> 1), y - (height >> 1), 0, 0, 0, 0];
  }
}

/**
 * One kind of call, made all over a 320x200 screen with eight different sprites.
 * @param {string} call
 * @param {number} size
 * @param {number} colours in the sprites, and in the backdrop
 * @returns {Case}
 */
export function drawingCase(call, size, colours) {
  const roll = dice();
  const height = call === "tiles" ? size : Math.round((size * 5) / 6);
  const tile = () => Array.from({ length: size * height }, () => 255 - roll(colours));
  const sprite = () => (call === "tiles" ? tile() : creature(size, height, colours, roll));
  const sprites = Array.from({ length: call === "wrapped" ? 1 : 8 }, sprite);
  const counts = /** @type {Record<string, number>} */ ({ tiles: 24, wrapped: 24, point: 20_000, line: 6000 });
  const calls = Array.from({ length: counts[call] ?? Math.round(32_000 / size) }, () => [
    roll(sprites.length),
    ...callArguments(call, size, height, roll),
    1 + roll(255),
  ]);
  return { call, width: 320, height: 200, spriteWidth: size, spriteHeight: height, sprites, colours, calls };
}
