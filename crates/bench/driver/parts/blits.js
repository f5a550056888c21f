// The plain blit against the native peers and Canvas 2D.

import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline";
import { CASES, SPRITES } from "../cases.js";
import { race, ratioOf, summary } from "../race.js";

/**
 * @param {import("../browser.js").Bench} bench
 * @param {import("../cases.js").Case} work
 */
async function raceBlits(bench, work) {
  const file = path.join(bench.folder, "case.bin");
  const numbers = Int32Array.from([work.width, work.height, work.side, SPRITES, ...work.places]);
  writeFileSync(file, Buffer.concat([Buffer.from(numbers.buffer), Buffer.from(work.pixels)]));
  const peers = spawn(path.join(bench.folder, "peers"), [file, work.way], { stdio: ["pipe", "pipe", "inherit"] });
  const answers = createInterface(peers.stdout)[Symbol.asyncIterator]();
  const native = (/** @type {string} */ name) => async () => {
    peers.stdin.write(`${name}\n`);
    const [ms, hash] = (await answers.next()).value.split(" ").map(Number);
    return { ms, hash };
  };
  try {
    // The slowest goes last, so that the others run close together in time.
    const { canvas, ...ours } = await bench.inBrowser("blits", "blits", work);
    return await race({ sdl: native("sdl"), ...ours, allegro: native("allegro"), canvas });
  } finally {
    peers.stdin.end();
  }
}

/** @param {import("../browser.js").Bench} bench */
export async function blits(bench) {
  console.log(`\n| ${SPRITES} sprites, ms | vblank | SDL2 | Allegro 4 | drawImage | Faster peer / vblank |`);
  console.log("|---|---|---|---|---|---|");
  const results = [];
  for (const work of CASES) {
    const times = await raceBlits(bench, work);
    const versus = Math.min(ratioOf(times.sdl, times.vblank), ratioOf(times.allegro, times.vblank));
    const cells = [times.vblank, times.sdl, times.allegro, times.canvas].map(summary);
    console.log(`| ${work.name} | ${cells.join(" | ")} | ${versus.toFixed(1)} |`);
    results.push({ times, versus });
  }
  const [small, { times, versus }] = results;
  console.log(`\nUnkeyed copy of 32 px: ${summary(times.copy)} ms`);
  return {
    blit16_vs_peer: small.versus,
    blit32_vs_peer: versus,
    blit32_vs_canvas: ratioOf(times.canvas, times.vblank),
    blit32_over_copy: ratioOf(times.vblank, times.copy),
  };
}
