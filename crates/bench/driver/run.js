// Usage: node run.js FOLDER [--json FILE] [--only PART,...] [--rows TEXT,...] [--rounds COUNT]
//
// Runs the parts of the benchmark that scripts/bench has built in FOLDER.

import { writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { openBench } from "./browser.js";
import { blits } from "./parts/blits.js";
import { collisions } from "./parts/collisions.js";
import { drawing } from "./parts/drawing.js";
import { frames } from "./parts/frames.js";
import { growth } from "./parts/growth.js";
import { loading } from "./parts/loading.js";
import { particles } from "./parts/particles.js";
import { stalls } from "./parts/stalls.js";
import { setRounds } from "./race.js";

/**
 * Each part prints its times and gives its ratios.
 * @type {Record<string, (bench: import("./browser.js").Bench) => Promise<Record<string, number>>>}
 */
const PARTS = {
  blits,
  drawing,
  particles,
  collisions,
  growth,
  frames,
  stalls,
  loading,
};

/**
 * @param {string} problem
 * @returns {never}
 */
function refuse(problem) {
  console.error(`${problem}. See scripts/bench --help.`);
  process.exit(2);
}

function readArguments() {
  const text = /** @type {const} */ ({ type: "string" });
  try {
    return parseArgs({ options: { json: text, only: text, rows: text, rounds: text }, allowPositionals: true });
  } catch (error) {
    return refuse(/** @type {Error} */ (error).message.split(". ")[0]);
  }
}

const { values: options, positionals } = readArguments();
const chosen = options.only?.split(",") ?? Object.keys(PARTS);
if (!chosen.every((name) => Object.hasOwn(PARTS, name))) refuse(`--only takes ${Object.keys(PARTS).join(", ")}`);
if (options.rounds !== undefined) {
  if (!/^[1-9]\d*$/.test(options.rounds)) refuse("--rounds takes a whole number above 0");
  setRounds(Number(options.rounds));
}

const bench = await openBench(positionals[0], options.rows?.split(",") ?? []);
try {
  console.log(`${cpus()[0].model}, ${cpus().length} cores; Chromium ${bench.browser.version()}, software canvas`);
  /** @type {Record<string, number>} */
  const ratios = {};
  for (const name of chosen) Object.assign(ratios, await PARTS[name](bench));
  const json = JSON.stringify(ratios, (_, value) => (typeof value === "number" ? Number(value.toFixed(2)) : value), 2);
  console.log(`\n${json}`);
  if (options.json) writeFileSync(options.json, `${json}\n`);
} finally {
  await bench.close();
}
