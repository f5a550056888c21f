// Usage: node run.js FOLDER [--json FILE] [--only blits|collisions|frames]
//
// FOLDER holds the built wasm, page.js and the native peers. Contenders take turns, round after round, so that
// whatever else the machine does falls on all of them alike.

import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { cpus } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { parseArgs } from "node:util";
import { chromium } from "playwright-core";
import { files, listen } from "../../../scripts/site/serve.js";
import { CASES, SPRITES, disc } from "./cases.js";

/** @typedef {import("./page.js").Sample} Sample */
/** @typedef {Record<string, () => Promise<Sample>>} Contenders */

const [WARM_UP, ROUNDS] = [2, 41];
const { values: options, positionals } = parseArgs({
  options: { json: { type: "string" }, only: { type: "string" } },
  allowPositionals: true,
});
const [folder] = positionals;

/**
 * @param {number[]} samples
 * @param {number} part
 */
const quantile = (samples, part) => [...samples].sort((a, b) => a - b)[Math.round((samples.length - 1) * part)];
/** @param {number[]} samples */
const median = (samples) => quantile(samples, 0.5);
/**
 * The median of the ratios within each round, which a slow spell of the machine hardly moves.
 * @param {number[]} over
 * @param {number[]} under
 */
const ratioOf = (over, under) => median(over.map((time, round) => time / under[round]));

/**
 * The median, and half the interquartile range as a share of it.
 * @param {number[]} samples
 */
function summary(samples) {
  const spread = (quantile(samples, 0.75) - quantile(samples, 0.25)) / 2 / median(samples);
  return `${Number(median(samples).toPrecision(3))} ±${Math.round(spread * 100)}%`;
}

/**
 * Gives each contender's times. Those that report their pixels must all report the same.
 * @param {Contenders} contenders
 */
async function race(contenders) {
  /** @type {Record<string, number[]>} */
  const times = {};
  let agreed;
  for (let round = -WARM_UP; round < ROUNDS; round++) {
    for (const [name, run] of Object.entries(contenders)) {
      const { ms, hash } = await run();
      agreed ??= hash;
      if (hash !== undefined && hash !== agreed) throw new Error(`${name} drew other pixels than the rest`);
      if (round >= 0) (times[name] ??= []).push(ms);
    }
  }
  return times;
}

/**
 * Sets up the contenders that a function of page.js makes.
 * @param {string} maker
 * @param {unknown} argument
 * @returns {Promise<Contenders>}
 */
async function inBrowser(maker, argument) {
  const made = await bench.evaluateHandle((bench, { maker, argument }) => bench[maker](argument), { maker, argument });
  const names = await made.evaluate((made) => Object.keys(made));
  return Object.fromEntries(names.map((name) => [name, () => made.evaluate((made, name) => made[name](), name)]));
}

/** @param {import("./cases.js").Case} work */
async function raceBlits(work) {
  const file = path.join(folder, "case.bin");
  const numbers = Int32Array.from([work.width, work.height, work.side, SPRITES, ...work.places]);
  writeFileSync(file, Buffer.concat([Buffer.from(numbers.buffer), Buffer.from(work.pixels)]));
  const peers = spawn(path.join(folder, "peers"), [file, work.way], { stdio: ["pipe", "pipe", "inherit"] });
  const answers = createInterface(peers.stdout)[Symbol.asyncIterator]();
  const native = (/** @type {string} */ name) => async () => {
    peers.stdin.write(`${name}\n`);
    const [ms, hash] = (await answers.next()).value.split(" ").map(Number);
    return { ms, hash };
  };
  try {
    // The slowest goes last, so that the others run close together in time.
    const { canvas, ...ours } = await inBrowser("blits", work);
    return await race({ sdl: native("sdl"), ...ours, allegro: native("allegro"), canvas });
  } finally {
    peers.stdin.end();
  }
}

/** Each part prints its times and gives its ratios. @type {Record<string, () => Promise<Record<string, number>>>} */
const PARTS = {
  async blits() {
    console.log(`\n| ${SPRITES} sprites, ms | vblank | SDL2 | Allegro 4 | drawImage | Faster peer / vblank |`);
    console.log("|---|---|---|---|---|---|");
    const results = [];
    for (const work of CASES) {
      const times = await raceBlits(work);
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
  },

  async collisions() {
    const { swept, drawn, classic, few, many } = await race(await inBrowser("collisions", disc(16)));
    console.log(`\n1000 bodies, ms a tick: swept and drawn ${summary(swept)}, classic ${summary(classic)}`);
    console.log(`Drawn alone: ${summary(drawn)}`);
    console.log(`Swept alone: 500 bodies ${summary(few)}, 5000 bodies ${summary(many)}`);
    return { collide_vs_classic: ratioOf(classic, swept), collide_growth_10x: ratioOf(many, few) };
  },

  async frames() {
    const levels = [];
    for (let level = 1 - WARM_UP; level <= 24; level++) {
      const { whole, present } = await bench.evaluate((bench, level) => bench.frames(level), level < 1 ? 24 : level);
      if (level >= 1) levels.push({ level, whole, present, ratio: ratioOf(whole, present) });
    }
    const { level, whole, present, ratio } = levels.reduce((a, b) => (a.ratio >= b.ratio ? a : b));
    console.log(`\nLevel ${level}, the busiest, ms a frame: whole ${summary(whole)}, presenting ${summary(present)}`);
    return { frame_over_present: ratio };
  },
};

if (options.only && !(options.only in PARTS)) throw new Error(`--only takes ${Object.keys(PARTS).join(", ")}`);
const serveFiles = files(folder);
const server = await listen((request, response) => {
  // An isolated page has a clock of 5 microseconds, not 100.
  response.setHeader("Cross-Origin-Opener-Policy", "same-origin");
  response.setHeader("Cross-Origin-Embedder-Policy", "require-corp");
  serveFiles(request, response);
});
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: ["--disable-gpu", "--disable-quic"] });
const page = await browser.newPage();
await page.goto(server.url);
/** @type {import("playwright-core").JSHandle} */
const bench = await page.evaluateHandle("import('./page.js')");
try {
  console.log(`${cpus()[0].model}, ${cpus().length} cores; Chromium ${browser.version()}, software canvas`);
  /** @type {Record<string, number>} */
  const ratios = {};
  for (const [name, part] of Object.entries(PARTS)) {
    if ((options.only ?? name) === name) Object.assign(ratios, await part());
  }
  const json = JSON.stringify(ratios, (_, value) => (typeof value === "number" ? Number(value.toFixed(2)) : value), 2);
  console.log(`\n${json}`);
  if (options.json) writeFileSync(options.json, `${json}\n`);
} finally {
  await browser.close();
  server.close();
}
