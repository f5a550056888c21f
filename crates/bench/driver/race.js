// Contenders take turns, round after round, so that whatever else the machine does falls on all of them alike.

/** @typedef {import("./page/common.js").Sample} Sample */
/** @typedef {Record<string, () => Promise<Sample>>} Contenders */

const WARM_UP = 2;
let rounds = 41;

/** @param {number} count */
export function setRounds(count) {
  rounds = count;
}

/**
 * @param {number[]} samples
 * @param {number} part
 */
export function quantile(samples, part) {
  return [...samples].sort((a, b) => a - b)[Math.round((samples.length - 1) * part)];
}

/** @param {number[]} samples */
export const median = (samples) => quantile(samples, 0.5);

/** @param {number[]} ratios */
export function geometricMean(ratios) {
  return Math.exp(ratios.reduce((sum, ratio) => sum + Math.log(ratio), 0) / ratios.length);
}

/**
 * The median of the ratios within each round, which a slow spell of the machine hardly moves.
 * @param {number[]} over
 * @param {number[]} under
 */
export const ratioOf = (over, under) => median(over.map((time, round) => time / under[round]));

/**
 * The median, and half the interquartile range as a share of it.
 * @param {number[]} samples
 */
export function summary(samples) {
  const spread = (quantile(samples, 0.75) - quantile(samples, 0.25)) / 2 / median(samples);
  return `${Number(median(samples).toPrecision(3))} ±${Math.round(spread * 100)}%`;
}

/**
 * Gives each contender's times. Those that report their pixels must all report the same.
 * @param {Contenders} contenders
 * @param {number} share of the usual number of rounds, for a table with many rows
 */
export async function race(contenders, share = 1) {
  /** @type {Record<string, number[]>} */
  const times = {};
  let agreed;
  for (let round = -WARM_UP; round < Math.max(3, rounds * share); round++) {
    for (const [name, run] of Object.entries(contenders)) {
      const { ms, hash } = await run();
      agreed ??= hash;
      if (hash !== undefined && hash !== agreed) throw new Error(`${name} drew other pixels than the rest`);
      if (round >= 0) (times[name] ??= []).push(ms);
    }
  }
  return times;
}
