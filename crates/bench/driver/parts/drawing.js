// Every kind of drawing call against the quickest way that SDL2 or Allegro 4 has of making it.

import { drawingCase } from "../cases.js";
import { racePeers } from "../peers.js";
import { geometricMean, median } from "../race.js";

const SIZES = [8, 13, 24, 40, 64];
const [ALL_COLOURS, ONE_RAMP] = [255, 16];

/** The calls that the two keys are taken over. */
const TWELVE = [
  ...["plain", "mirrored", "upside down", "tiles", "tinted", "translucent"],
  ...["doubled", "rotated", "text", "filled circle", "triangle", "line"],
];
const FURTHER = [
  ...["tinted, 16 colours", "shadow", "shadow, 16 colours", "outlined", "halved", "wrapped"],
  ...["rectangle", "circle", "concave polygon", "point"],
];

/** @param {import("../browser.js").Bench} bench */
export async function drawing(bench) {
  const columns = SIZES.map((size) => `${size} px`).join(" | ");
  console.log(`\n| Faster peer / vblank (ns a call) | ${columns} | The faster at 24 px |`);
  console.log(`|---|${"--:|".repeat(SIZES.length)}---|`);
  const leads = [];
  for (const row of [...TWELVE, ...FURTHER].filter(bench.wants)) {
    const [call, fewColours] = row.split(", ");
    const [cells, ways] = /** @type {string[][]} */ ([[], []]);
    const cases = SIZES.map((size) => drawingCase(call, size, fewColours ? ONE_RAMP : ALL_COLOURS));
    // The browser optimises a function only once it has run for a while.
    await racePeers(bench, cases[0], { share: 0 });
    for (const work of cases) {
      const result = await racePeers(bench, work, { share: 1 / 4 });
      const nanoseconds = (median(result.times.vblank) * 1e6) / work.calls.length;
      cells.push(`${result.versus.toFixed(1)} (${Number(nanoseconds.toPrecision(2))})`);
      ways.push(result.ways[0]);
      if (TWELVE.includes(row)) leads.push(result.versus);
    }
    console.log(`| ${row} | ${cells.join(" | ")} | ${ways[SIZES.indexOf(24)]} |`);
  }
  /** @type {Record<string, number>} */
  const keys = { draw_least_vs_peer: Math.min(...leads), draw_mean_vs_peer: geometricMean(leads) };
  return TWELVE.every(bench.wants) ? keys : {};
}
