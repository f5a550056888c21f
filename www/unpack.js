// Loads a module that scripts/site/pack.js has packed with LZMA, which is a sixth smaller than gzip makes it.
// It unpacks while the rest is still arriving, so that the unpacking costs no time of its own.
// The packed file is itself a wasm module, whose one custom section holds the real one. This decodes LZMA with its
// default parameters only; the libraries that decode all of it weigh half of what packing saves.

/** The wasm header, then a custom section: its id, its length in five bytes, and its name. */
const WRAPPER_BYTES = 8 + 1 + 5 + 5;
/** LZMA's parameters, and the unpacked length. */
const HEADER_BYTES = WRAPPER_BYTES + 13;
/** More than any one step reads. */
const STEP_BYTES = 32;
/** The most that a module may unpack to. */
export const MOST_BYTES = 1 << 26;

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
  if (!response.ok || !response.body) return response;
  return new Response(await unpack(response.body), { headers: { "content-type": "application/wasm" } });
}

/**
 * A file that is not packed is returned as it is. One that is cut short gives a module that will not compile.
 * @param {ReadableStream<Uint8Array>} stream
 */
export async function unpack(stream) {
  const reader = stream.getReader();
  let input = new Uint8Array();
  let ended = false;
  /** Waits until `input` has `count` bytes, or all that there are. @param {number} count */
  const receive = async (count) => {
    while (!ended && input.length < count) {
      const { value: chunk = [], done } = await reader.read();
      const joined = new Uint8Array(input.length + chunk.length);
      joined.set(input);
      joined.set(chunk, input.length);
      input = joined;
      ended = done;
    }
  };

  await receive(HEADER_BYTES + STEP_BYTES);
  if (!isPacked(input) || input.length < HEADER_BYTES) {
    await receive(Infinity);
    return input;
  }
  const length = new DataView(input.buffer).getUint32(HEADER_BYTES - 8, true);
  const output = new Uint8Array(Math.min(length, MOST_BYTES));
  const bits = new RangeDecoder(input.subarray(HEADER_BYTES));
  const steps = new Lzma(bits, output);
  for (;;) {
    steps.run(ended ? 0 : STEP_BYTES);
    if (ended || steps.written >= output.length) return output.subarray(0, steps.written);
    input = bits.input.subarray(bits.read);
    await receive(2 * STEP_BYTES);
    bits.input = input;
    bits.read = 0;
  }
}

/** Chances, out of 2048, that a bit is 0. @param {number} count */
const chances = (count) => new Uint16Array(count).fill(1024);

/** Reads bits, each in less room the better its chance was known. */
class RangeDecoder {
  /** @param {Uint8Array<ArrayBuffer>} input */
  constructor(input) {
    this.input = input;
    this.read = 5;
    this.range = 0xffffffff;
    this.code = input.subarray(1, 5).reduce((code, byte) => code * 256 + byte, 0);
  }

  refill() {
    if (this.range >= 1 << 24) return;
    this.range *= 256;
    this.code = this.code * 256 + this.input[this.read++];
  }

  /** @param {Uint16Array} model @param {number} at */
  bit(model, at) {
    this.refill();
    const chance = model[at];
    const bound = (this.range >>> 11) * chance;
    if (this.code < bound) {
      this.range = bound;
      model[at] = chance + ((2048 - chance) >> 5);
      return 0;
    }
    this.range -= bound;
    this.code -= bound;
    model[at] = chance - (chance >> 5);
    return 1;
  }

  evenBit() {
    this.refill();
    this.range >>>= 1;
    if (this.code < this.range) return 0;
    this.code -= this.range;
    return 1;
  }

  /**
   * A number whose bits each depend on those before.
   * @param {Uint16Array} model @param {number} base @param {number} bits
   */
  tree(model, base, bits, lowFirst = false) {
    let node = 1;
    let reversed = 0;
    for (let place = 0; place < bits; place++) {
      node = 2 * node + this.bit(model, base + node);
      reversed |= (node & 1) << place;
    }
    return lowFirst ? reversed : node - (1 << bits);
  }
}

/** Each step writes one new byte, or repeats some earlier ones. */
class Lzma {
  written = 0;
  /** A summary of the last few steps: below 7, the last was a literal. */
  state = 0;
  /** The last four, the latest first. */
  distances = [1, 1, 1, 1];
  isMatch = chances(48);
  isRepeat = chances(12);
  isOlder = chances(12);
  isThird = chances(12);
  isFourth = chances(12);
  isLong = chances(48);
  literals = chances(6144);
  slots = chances(256);
  nearBits = chances(128);
  farBits = chances(16);
  matchLengths = chances(384);
  repeatLengths = chances(384);

  /** @param {RangeDecoder} bits @param {Uint8Array} output */
  constructor(bits, output) {
    this.bits = bits;
    this.output = output;
  }

  /** Steps until the output is whole, or fewer than `spare` bytes of input are left. @param {number} spare */
  run(spare) {
    const { bits, output } = this;
    while (this.written < output.length && bits.read + spare <= bits.input.length) {
      if (bits.bit(this.isMatch, 4 * this.state + (this.written & 3))) this.match();
      else this.literal();
    }
  }

  literal() {
    const { bits, output, written, state } = this;
    const base = written && 0x300 * (output[written - 1] >> 5);
    // After a match, the byte that would have continued it is a guide for as long as the bits agree.
    let agrees = state >= 7;
    const guide = agrees ? output[written - this.distances[0]] : 0;
    let node = 1;
    for (let place = 7; place >= 0; place--) {
      const expected = (guide >> place) & 1;
      node = 2 * node + bits.bit(this.literals, base + node + (agrees ? 0x100 << expected : 0));
      agrees &&= (node & 1) === expected;
    }
    output[this.written++] = node;
    this.state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
  }

  match() {
    const { bits, output, distances, state } = this;
    let length, distance;
    let age = 3;
    if (bits.bit(this.isRepeat, state)) {
      age = bits.bit(this.isOlder, state) && (bits.bit(this.isThird, state) ? 2 + bits.bit(this.isFourth, state) : 1);
      distance = distances[age];
      length = age || bits.bit(this.isLong, 4 * state + (this.written & 3)) ? this.readLength(this.repeatLengths) : 1;
      this.state = state >= 7 ? 11 : length > 1 ? 8 : 9;
    } else {
      length = this.readLength(this.matchLengths);
      distance = this.readDistance(length);
      this.state = state >= 7 ? 10 : 7;
    }
    for (; age > 0; age--) distances[age] = distances[age - 1];
    distances[0] = distance;
    const end = this.written + length;
    for (let at = this.written; at < end; at++) output[at] = output[at - distance];
    this.written = end;
  }

  /** @param {Uint16Array} model */
  readLength(model) {
    const { bits } = this;
    const phase = this.written & 3;
    if (!bits.bit(model, 0)) return 2 + bits.tree(model, 8 + 8 * phase, 3);
    return bits.bit(model, 1) ? 18 + bits.tree(model, 128, 8) : 10 + bits.tree(model, 64 + 8 * phase, 3);
  }

  /** @param {number} length */
  readDistance(length) {
    const { bits } = this;
    const slot = bits.tree(this.slots, 64 * Math.min(length - 2, 3), 6);
    if (slot < 4) return slot + 1;
    const count = (slot >> 1) - 1;
    const base = (2 | (slot & 1)) << count;
    if (slot < 14) return base + bits.tree(this.nearBits, base - slot, count, true) + 1;
    let middle = 0;
    for (let place = 4; place < count; place++) middle = 2 * middle + bits.evenBit();
    return base + 16 * middle + bits.tree(this.farBits, 0, 4, true) + 1;
  }
}
