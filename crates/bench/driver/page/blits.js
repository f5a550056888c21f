// The plain blit, and Canvas 2D doing the same.

import { context, fnv1a, time, wasm } from "./common.js";

/** @typedef {import("./common.js").Contenders} Contenders */
/** @typedef {import("./common.js").Sample} Sample */

/**
 * The red channel stands for the palette index. The sprite is flipped or tinted before the clock starts.
 * @param {import("../cases.js").Case} work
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
 * @param {import("../cases.js").Case} work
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
