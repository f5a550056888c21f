// What ten times as many sprites cost, for work on the stage that could grow with their square.

import { race, ratioOf, summary } from "../race.js";

/** `calls` is how often the larger stage does its chore in a sample. */
const ROWS = {
  is_blocked: { chore: "IsBlocked", count: 200, calls: 100 },
  met: { chore: "Met", count: 200, calls: 30 },
  contacts_of: { chore: "ContactsOf", count: 200, calls: 100 },
  remove: { chore: "Remove", count: 500, calls: 5 },
  met_by_one: { chore: "MetByOne", count: 500, calls: 40 },
  shots: { chore: "Shots", count: 500, calls: 10 },
  pile: { chore: "Pile", count: 200, calls: 1 },
  walkers: { chore: "Walkers", count: 200, calls: 1 },
  turning: { chore: "Turning", count: 200, calls: 5 },
};

/** @param {import("../browser.js").Bench} bench */
export async function growth(bench) {
  /** @type {Record<string, number>} */
  const ratios = {};
  console.log("\nTen times the sprites, ms:");
  for (const [name, row] of Object.entries(ROWS).filter(([name]) => bench.wants(name))) {
    const { few, many } = await race(await bench.inBrowser("growth", "growth", row), 0.25);
    console.log(`${name}: ${row.count} take ${summary(few)}, ${10 * row.count} take ${summary(many)}`);
    ratios[`${name}_growth_10x`] = ratioOf(many, few);
  }
  return ratios;
}
