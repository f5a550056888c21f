// The packed wasm, which the page unpacks while it arrives.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pack } from "../../scripts/site/pack.js";
import { unpack } from "../../www/unpack.js";

const text = readFileSync(new URL("../../www/unpack.js", import.meta.url));
const picture = readFileSync(new URL("../../www/icon-512.png", import.meta.url));
const original = Buffer.concat([text, picture, Buffer.alloc(5000), text]);
const packed = await pack(original);

async function unpackInPieces(bytes, size) {
  const stream = new ReadableStream({
    start(controller) {
      for (let at = 0; at < bytes.length; at += size) controller.enqueue(bytes.subarray(at, at + size));
      controller.close();
    },
  });
  return Buffer.from(await unpack(stream));
}

test("a packed module is the same in whatever pieces it arrives", async () => {
  assert.ok(packed.length < original.length / 3);
  for (const size of [1, 7, 31, 32, 33, 64, 65, 1500, packed.length]) {
    assert.deepEqual(await unpackInPieces(packed, size), original, `pieces of ${size}`);
  }
});

test("one that is cut short gives less, and a file that is not packed is left alone", async () => {
  for (let length = 0; length < packed.length - 40; length += 97) {
    assert.ok((await unpackInPieces(packed.subarray(0, length), 100)).length < original.length, `cut to ${length}`);
  }
  assert.deepEqual(await unpackInPieces(original, 100), original);
});
