// Runs in Chromium. Each contender is a function that does its work once and says how long that took.

/** @typedef {{ms: number, hash?: number, changed?: number}} Sample */
/** @typedef {Record<string, () => Sample>} Contenders */

const wasmGlue = "../bench.js";
export const wasm = await import(wasmGlue);
await wasm.default();

/** @param {Iterable<number>} bytes */
export function fnv1a(bytes) {
  let hash = 2166136261;
  for (const byte of bytes) hash = Math.imul(hash ^ byte, 16777619);
  return hash >>> 0;
}

/**
 * Milliseconds for one call of `work`.
 * @param {() => void} work
 */
export function time(work, calls = 1) {
  const began = performance.now();
  for (let call = 0; call < calls; call++) work();
  return (performance.now() - began) / calls;
}

/**
 * @param {number} width
 * @param {number} height
 * @param {CanvasRenderingContext2DSettings} [settings]
 */
export function context(width, height, settings) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", settings));
}
