// Packs a page's wasm with LZMA, and has the page unpack it with www/unpack.js.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { compress } from "lzma1";
import { isPacked, MOST_BYTES, unpack } from "../../www/unpack.js";

/** @param {Buffer} wasm */
export async function pack(wasm) {
  if (wasm.length > MOST_BYTES) throw new Error(`A module of over ${MOST_BYTES >> 20} MB cannot be packed.`);
  const section = Buffer.concat([Buffer.from("\x04lzma"), compress(wasm, 9)]);
  const length = [0, 7, 14, 21, 28].map((shift) => ((section.length >> shift) & 127) | (shift < 28 ? 128 : 0));
  const packed = Buffer.concat([Buffer.from("\0asm\x01\0\0\0\0"), Buffer.from(length), section]);
  const unpacked = await unpack(new Blob([packed]).stream());
  if (!wasm.equals(unpacked)) throw new Error("The packed module does not unpack to the original.");
  return packed;
}

/** @param {string} folder built by Trunk */
export async function packPage(folder) {
  const index = path.join(folder, "index.html");
  const html = readFileSync(index, "utf8");
  const name = readdirSync(folder).find((file) => file.endsWith("_bg.wasm")) ?? "";
  const call = /module_or_path: ?(["'][^"']+_bg\.wasm["'])/;
  if (!call.test(html)) throw new Error(`${index} does not start its module as a fresh build by Trunk does.`);
  const wasm = readFileSync(path.join(folder, name));
  if (!isPacked(wasm)) writeFileSync(path.join(folder, name), await pack(wasm));

  const loader = readFileSync(new URL("../../www/unpack.js", import.meta.url), "utf8").replace(/^export /gm, "");
  const unpacking = html.replace(call, "module_or_path: fetchModule($1)");
  writeFileSync(index, unpacking.replace(/<script type="?module"?>(?=[^<]*fetchModule)/, (tag) => tag + loader));
}
