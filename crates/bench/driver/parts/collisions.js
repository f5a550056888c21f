// The swept step against the classic one.

import { disc } from "../cases.js";
import { race, ratioOf, summary } from "../race.js";

/** @param {import("../browser.js").Bench} bench */
export async function collisions(bench) {
  const { swept, drawn, classic, few, many } = await race(await bench.inBrowser("collisions", "collisions", disc(16)));
  console.log(`\n1000 bodies, ms a tick: swept and drawn ${summary(swept)}, classic ${summary(classic)}`);
  console.log(`Drawn alone: ${summary(drawn)}`);
  console.log(`Swept alone: 500 bodies ${summary(few)}, 5000 bodies ${summary(many)}`);
  return { collide_vs_classic: ratioOf(classic, swept), collide_growth_10x: ratioOf(many, few) };
}
