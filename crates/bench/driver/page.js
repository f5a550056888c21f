// Runs in Chromium. Each contender is a function that does its work once and says how long that took.

/** @typedef {{ms: number, hash?: number}} Sample */
/** @typedef {Record<string, () => Sample>} Contenders */

const wasmGlue = "./bench.js";
const wasm = await import(wasmGlue);
await wasm.default();

/** @param {Iterable<number>} bytes */
function fnv1a(bytes) {
  let hash = 2166136261;
  for (const byte of bytes) hash = Math.imul(hash ^ byte, 16777619);
  return hash >>> 0;
}

/**
 * Milliseconds for one call of `work`.
 * @param {() => void} work
 */
function time(work, calls = 1) {
  const began = performance.now();
  for (let call = 0; call < calls; call++) work();
  return (performance.now() - began) / calls;
}

/**
 * @param {number} width
 * @param {number} height
 * @param {CanvasRenderingContext2DSettings} [settings]
 */
function context(width, height, settings) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", settings));
}

/**
 * The red channel stands for the palette index. The sprite is flipped or tinted before the clock starts.
 * @param {import("./cases.js").Case} work
 * @returns {() => Sample}
 */
function drawImage({ width, height, side, way, pixels, places }) {
  const [screen, sprite] = [context(width, height), context(side, side)];
  const rgba = pixels.flatMap((_, at) => {
    const colour = pixels[way === "flipped" ? at + side - 1 - 2 * (at % side) : at];
    return colour === 0 ? [0, 0, 0, 0] : [colour + (way === "tinted" ? 100 : 0), 0, 0, 255];
  });
  sprite.putImageData(new ImageData(Uint8ClampedArray.from(rgba), side), 0, 0);
  return () => {
    screen.clearRect(0, 0, width, height);
    const ms = time(() => {
      for (let at = 0; at < places.length; at += 2) screen.drawImage(sprite.canvas, places[at], places[at + 1]);
      // The calls are only recorded until something reads the canvas.
      screen.getImageData(0, 0, 1, 1);
    });
    return { ms, hash: fnv1a(screen.getImageData(0, 0, width, height).data.filter((_, at) => at % 4 === 0)) };
  };
}

/**
 * @param {import("./cases.js").Case} work
 * @returns {Contenders}
 */
export function blits(work) {
  const ours = new wasm.Blits(work.width, work.height, work.side, work.pixels, work.places);
  const vblank = () => {
    ours.clear();
    return { ms: time(() => ours[work.way](), 4), hash: fnv1a(ours.pixels()) };
  };
  const copy = () => ({ ms: time(() => ours.copy(), 4) });
  return { vblank, canvas: drawImage(work), ...(work.name === "32 px" && { copy }) };
}

/**
 * @param {number[]} disc
 * @returns {Contenders}
 */
export function collisions(disc) {
  const crowd = new wasm.Crowd(1024, 768, 1000, disc);
  const [few, many] = [new wasm.Crowd(724, 543, 500, disc), new wasm.Crowd(2290, 1717, 5000, disc)];
  const covered = 1000 * disc.filter((pixel) => pixel !== 0).length;
  const swept = () => {
    const ms = time(() => (crowd.step(), crowd.draw()), 40);
    if (crowd.coverage().some((/** @type {number} */ count) => count !== covered)) {
      throw new Error(`the crowds cover ${crowd.coverage()} pixels, not ${covered}`);
    }
    return { ms };
  };
  return {
    swept,
    drawn: () => ({ ms: time(() => crowd.draw(), 40) }),
    classic: () => ({ ms: time(() => crowd.classic(), 10) }),
    few: () => ({ ms: time(() => few.step(), 100) }),
    many: () => ({ ms: time(() => many.step(), 10) }),
  };
}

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
