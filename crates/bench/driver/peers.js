// Races one drawing case between the engine and every way that the native peers have of drawing it.

import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline";
import { pinToOneCore } from "./browser.js";
import { backdrop } from "./page/backdrop.js";
import { race, ratioOf } from "./race.js";

/** @typedef {import("./browser.js").Bench} Bench */
/** @typedef {import("./cases.js").Case} Case */
/** @typedef {import("./race.js").Contenders} Contenders */

/** The peers round these differently, or have another font. They must cover about as much with a few calls. */
const INEXACT = ["halved", "rotated", "text", "filled circle", "circle", "triangle", "concave polygon", "line"];
const FEW = 12;
const MOST_DIFFERENCE = 0.35;

/**
 * @param {string} folder
 * @param {Case} work
 */
async function startPeers(folder, work) {
  const { width, height, spriteWidth, spriteHeight, sprites, calls } = work;
  const file = path.join(folder, "case.bin");
  const numbers = Int32Array.from([width, height, spriteWidth, spriteHeight, sprites.length, calls.length].concat(calls.flat()));
  writeFileSync(file, Buffer.concat([Buffer.from(numbers.buffer), backdrop(work), Buffer.from(sprites.flat())]));
  const peers = spawn(path.join(folder, "peers"), [file, work.call], { stdio: ["pipe", "pipe", "inherit"] });
  pinToOneCore(peers.pid);
  const lines = createInterface(peers.stdout)[Symbol.asyncIterator]();
  /** @returns {Promise<string[]>} */
  const answer = async () => {
    const { value } = await lines.next();
    if (!value) throw new Error(`the peers cannot draw '${work.call}'`);
    return value.trim().split(" ");
  };
  return {
    ways: await answer(),
    /** @type {(way: string, count: number) => Promise<{ms: number, hash: number, changed: number}>} */
    async draw(way, count) {
      peers.stdin.write(`${way} ${count}\n`);
      const [ms, hash, changed] = (await answer()).map(Number);
      return { ms, hash, changed };
    },
    stop: () => peers.stdin.end(),
  };
}

/**
 * Gives every contender's times, the peers' quickest way, and its time over the engine's.
 * @param {Bench} bench
 * @param {Case} work
 * @param {{share?: number, withCopy?: boolean, others?: Contenders}} [options]
 */
export async function racePeers(bench, work, { share = 1, withCopy = false, others = {} } = {}) {
  const { vblank, copy, few } = await bench.inBrowser("drawing", "engine", { work, few: FEW });
  const peers = await startPeers(bench.folder, work);
  try {
    const exact = !INEXACT.includes(work.call);
    /** @type {Contenders} */
    const contenders = { vblank, ...(withCopy && { copy }) };
    const { changed = 0 } = await few();
    for (const way of peers.ways) {
      const theirs = (await peers.draw(way, FEW)).changed;
      if (Math.abs(theirs - changed) > MOST_DIFFERENCE * changed) {
        throw new Error(`${work.call}: ${way} changed ${theirs} pixels where the engine changed ${changed}`);
      }
      contenders[way] = async () => {
        const { ms, hash } = await peers.draw(way, work.calls.length);
        return exact ? { ms, hash } : { ms };
      };
    }
    const times = await race({ ...contenders, ...others }, share);
    const lead = (/** @type {string} */ way) => ratioOf(times[way], times.vblank);
    const ways = peers.ways.toSorted((a, b) => lead(a) - lead(b));
    return { times, ways, versus: lead(ways[0]) };
  } finally {
    peers.stop();
  }
}
