// Whole frames of the game, against the cost of only showing one.

import { median, quantile } from "../race.js";

const LEVELS = Array.from({ length: 24 }, (_, at) => at + 1);
const WORLDS = [1, 2, 3, 4];

/** @param {{whole: number[], present: number[]}} times */
function summarise({ whole, present }) {
  const [usual, slow, presenting] = [median(whole), quantile(whole, 0.95), median(present)];
  // The machine has slow spells, so each frame is set against the presenting that was timed nearest to it.
  const ratios = whole.map((ms, frame) => ms / present[Math.floor((frame * present.length) / whole.length)]);
  return { frames: whole.length, usual, slow, longest: Math.max(...whole), presenting, ratios };
}

/**
 * @param {string} name
 * @param {ReturnType<typeof summarise>} times
 */
function print(name, { frames, usual, slow, longest, presenting, ratios }) {
  const cells = [usual, slow, longest, presenting].map((ms) => ms.toFixed(3));
  console.log(`| ${name} | ${frames} | ${cells.join(" | ")} | ${median(ratios).toFixed(2)} |`);
}

/**
 * @param {string} key
 * @param {ReturnType<typeof summarise>[]} plays
 */
function busiest(key, plays) {
  return {
    [`${key}_over_present`]: Math.max(...plays.map(({ ratios }) => median(ratios))),
    [`${key}_p95_over_present`]: Math.max(...plays.map(({ ratios }) => quantile(ratios, 0.95))),
  };
}

/** @param {import("../browser.js").Bench} bench */
export async function frames(bench) {
  /** @type {(name: string, argument?: number) => Promise<ReturnType<typeof summarise>>} */
  const play = async (name, argument) => summarise(await (await bench.call("frames", name, argument)).jsonValue());
  console.log("\n| ms | Frames | Median | 95th percentile | Longest | Presenting alone | Ratio |\n|---|--:|--:|--:|--:|--:|--:|");
  const levels = [];
  for (const level of LEVELS.filter((level) => bench.wants(`level ${level}`))) {
    levels.push(await play("herded", level));
    print(`Level ${level}`, levels[levels.length - 1]);
  }
  const stampedes = [];
  for (const world of WORLDS.filter((world) => bench.wants(`stampede ${world}`))) {
    stampedes.push(await play("stampede", world - 1));
    print(`Stampede ${world}`, stampedes[stampedes.length - 1]);
  }
  return {
    ...(levels.length === LEVELS.length && busiest("frame", levels)),
    ...(stampedes.length === WORLDS.length && busiest("stampede", stampedes)),
  };
}
