// Whole frames of the game, against the cost of only showing one.

import { ratioOf, summary } from "../race.js";

/** @param {import("../browser.js").Bench} bench */
export async function frames(bench) {
  const levels = [];
  for (let level = -1; level <= 24; level++) {
    const { whole, present } = await (await bench.call("frames", "frames", level < 1 ? 24 : level)).jsonValue();
    if (level >= 1) levels.push({ level, whole, present, ratio: ratioOf(whole, present) });
  }
  const { level, whole, present, ratio } = levels.reduce((a, b) => (a.ratio >= b.ratio ? a : b));
  console.log(`\nLevel ${level}, the busiest, ms a frame: whole ${summary(whole)}, presenting ${summary(present)}`);
  return { frame_over_present: ratio };
}
