// What is on the screen before a case is drawn. The native peers get the same.

/** @param {import("../cases.js").Case} work */
export function backdrop({ width, height, colours }) {
  const speckle = (/** @type {number} */ at) => 255 - ((Math.imul(at, 2654435761) >>> 16) % colours);
  return new Uint8Array(width * height).map((_, at) => (colours === 0 ? 0 : speckle(at)));
}
