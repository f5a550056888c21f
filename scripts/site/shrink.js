// Minifies a wasm-bindgen module together with its JavaScript. Each function that the wasm imports has a name
// with a hash in it, written once in each file, and hashes do not compress: short names save 3 kB gzipped.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { minify } from "./files.js";

const HEADER_BYTES = 8;
const IMPORT_SECTION = 2;
const FUNCTION = 0;

/**
 * An unsigned LEB128 number.
 * @param {number} value
 * @returns {number[]}
 */
const leb = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...leb(value >>> 7)]);

/**
 * @param {Buffer} wasm
 * @param {(name: string) => string} rename
 * @returns {Buffer | undefined} nothing if the module imports anything but functions
 */
function renameImports(wasm, rename) {
  let at = HEADER_BYTES;
  const number = () => {
    let value = 0;
    for (let shift = 0; ; shift += 7) {
      value |= (wasm[at] & 127) << shift;
      if (!(wasm[at++] & 128)) return value;
    }
  };
  const sized = () => {
    const length = number();
    return wasm.subarray(at, (at += length));
  };

  while (wasm[at] !== IMPORT_SECTION) {
    if (at++ >= wasm.length) return undefined;
    sized();
  }
  const before = wasm.subarray(0, ++at);
  number();
  const count = number();
  const section = leb(count);
  for (let index = 0; index < count; index++) {
    const [module, name] = [sized(), Buffer.from(rename(String(sized())))];
    if (number() !== FUNCTION) return undefined;
    section.push(...leb(module.length), ...module, ...leb(name.length), ...name, FUNCTION, ...leb(number()));
  }
  return Buffer.concat([before, Buffer.from([...leb(section.length), ...section]), wasm.subarray(at)]);
}

/**
 * Shrinks each NAME_bg.wasm and NAME.js in a folder, in place.
 * @param {string} folder
 */
export function shrinkModules(folder) {
  for (const file of readdirSync(folder).filter((file) => file.endsWith("_bg.wasm"))) {
    const wasmFile = path.join(folder, file);
    const glueFile = wasmFile.replace(/_bg\.wasm$/, ".js");
    /** @type {Map<string, string>} */
    const short = new Map();
    const wasm = renameImports(readFileSync(wasmFile), (name) => {
      if (name.startsWith("__wb") && !short.has(name)) short.set(name, `$${short.size.toString(36)}`);
      return short.get(name) ?? name;
    });
    let glue = readFileSync(glueFile, "utf8");
    if (wasm) {
      writeFileSync(wasmFile, wasm);
      glue = glue.replace(/\b__wb\w+/g, (name) => short.get(name) ?? name);
    }
    writeFileSync(glueFile, minify(glue, "js", "esm"));
  }
}
