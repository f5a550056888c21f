// Loads a module that scripts/site/package.js has packed with LZMA, which is a sixth smaller than gzip makes it.
// The packed file is itself a wasm module, whose one custom section holds the real one. This decodes LZMA with its
// default parameters only; the libraries that decode all of it weigh half of what packing saves.

/** The wasm header, then a custom section: its id, its length in five bytes, and its name. */
export const WRAPPER_BYTES = 8 + 1 + 5 + 5;
const LZMA_HEADER_BYTES = 13;

/** @param {Uint8Array} file */
export function isPacked(file) {
  return String.fromCharCode(...file.subarray(WRAPPER_BYTES - 4, WRAPPER_BYTES)) === "lzma";
}

/**
 * Fetches a module for wasm-bindgen's `init`, which reports a failed response itself.
 * @param {string} url
 */
export async function fetchModule(url) {
  const response = await fetch(url);
  if (!response.ok) return response;
  const file = new Uint8Array(await response.arrayBuffer());
  return new Response(isPacked(file) ? unpack(file) : file, { headers: { "content-type": "application/wasm" } });
}

/** @param {Uint8Array} file */
export function unpack(file) {
  const header = new DataView(file.buffer, file.byteOffset + WRAPPER_BYTES);
  const output = new Uint8Array(header.getUint32(5, true));
  let read = WRAPPER_BYTES + LZMA_HEADER_BYTES + 5;
  let code = header.getUint32(LZMA_HEADER_BYTES + 1);
  let range = 0xffffffff;

  const refill = () => {
    if (range >= 1 << 24) return;
    if (read >= file.length) throw new Error("The download was cut short.");
    range *= 256;
    code = code * 256 + file[read++];
  };
  /** Chances, out of 2048, that a bit is 0. @param {number} count */
  const chances = (count) => new Uint16Array(count).fill(1024);
  /** @type {(model: Uint16Array, at: number) => number} */
  const bit = (model, at) => {
    refill();
    const bound = (range >>> 11) * model[at];
    if (code < bound) {
      range = bound;
      model[at] += (2048 - model[at]) >> 5;
      return 0;
    }
    range -= bound;
    code -= bound;
    model[at] -= model[at] >> 5;
    return 1;
  };
  const evenBit = () => {
    refill();
    range >>>= 1;
    if (code < range) return 0;
    code -= range;
    return 1;
  };
  /** A number whose bits each depend on those before. @type {(model: Uint16Array, base: number, bits: number, lowFirst?: boolean) => number} */
  const tree = (model, base, bits, lowFirst) => {
    let [node, reversed] = [1, 0];
    for (let place = 0; place < bits; place++) {
      node = 2 * node + bit(model, base + node);
      reversed |= (node & 1) << place;
    }
    return lowFirst ? reversed : node - (1 << bits);
  };

  const [isMatch, isRepeat, isOlder, isThird, isFourth, isLong] = [48, 12, 12, 12, 12, 48].map(chances);
  const [literals, slots, nearBits, farBits, matchLengths, repeatLengths] = [6144, 256, 128, 16, 384, 384].map(chances);
  /** @type {(model: Uint16Array, phase: number) => number} */
  const readLength = (model, phase) => {
    if (!bit(model, 0)) return 2 + tree(model, 8 + 8 * phase, 3);
    return bit(model, 1) ? 18 + tree(model, 128, 8) : 10 + tree(model, 64 + 8 * phase, 3);
  };
  /** @param {number} length */
  const readDistance = (length) => {
    const slot = tree(slots, 64 * Math.min(length - 2, 3), 6);
    if (slot < 4) return slot + 1;
    const bits = (slot >> 1) - 1;
    const base = (2 | (slot & 1)) << bits;
    if (slot < 14) return base + tree(nearBits, base - slot, bits, true) + 1;
    let middle = 0;
    for (let place = 4; place < bits; place++) middle = 2 * middle + evenBit();
    return base + 16 * middle + tree(farBits, 0, 4, true) + 1;
  };

  // The last four distances, and LZMA's summary of the last few steps: below 7, the last was a literal.
  const distances = [1, 1, 1, 1];
  let state = 0;
  for (let written = 0; written < output.length; ) {
    const phase = written & 3;
    if (!bit(isMatch, 4 * state + phase)) {
      const base = 0x300 * (output[written - 1] >> 5);
      // After a match, the byte that would have continued it is a guide for as long as the bits agree.
      const guide = output[written - distances[0]];
      let [node, agrees] = [1, state >= 7];
      for (let place = 7; place >= 0; place--) {
        const expected = (guide >> place) & 1;
        node = 2 * node + bit(literals, base + node + (agrees ? 0x100 << expected : 0));
        agrees &&= (node & 1) === expected;
      }
      output[written++] = node;
      state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
      continue;
    }
    let length;
    if (bit(isRepeat, state)) {
      const age = bit(isOlder, state) && (bit(isThird, state) ? 2 + bit(isFourth, state) : 1);
      distances.unshift(...distances.splice(age, 1));
      length = age || bit(isLong, 4 * state + phase) ? readLength(repeatLengths, phase) : 1;
      state = state >= 7 ? 11 : length > 1 ? 8 : 9;
    } else {
      length = readLength(matchLengths, phase);
      distances.unshift(readDistance(length));
      distances.pop();
      state = state >= 7 ? 10 : 7;
    }
    for (; length > 0; length--, written++) output[written] = output[written - distances[0]];
  }
  return output;
}
