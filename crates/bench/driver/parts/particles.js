// The cost of emitting particles, as their number grows.

import { race, ratioOf, summary } from "../race.js";

/** @param {import("../browser.js").Bench} bench */
export async function particles(bench) {
  const { few, many, drawn } = await race(await bench.inBrowser("particles", "trails"));
  console.log(`\nParticles, ms a tick: emitting 50 trails ${summary(few)}, 500 trails ${summary(many)}`);
  console.log(`Drawing the 50: ${summary(drawn)}`);
  return { emit_growth_10x: ratioOf(many, few) };
}
