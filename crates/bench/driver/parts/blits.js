// The plain blit against the native peers and Canvas 2D.

import { discs } from "../cases.js";
import { racePeers } from "../peers.js";
import { ratioOf, summary } from "../race.js";

const ROWS = {
  "16 px": () => discs(16),
  "32 px": () => discs(32),
  "33 px": () => discs(33),
  "32 px, sparse": () => discs(32, { sparse: true }),
  "32 px on 1024x768": () => discs(32, { width: 1024, height: 768 }),
};

/** @param {import("../browser.js").Bench} bench */
export async function blits(bench) {
  console.log("\n| 20,000 discs, ms | vblank | SDL2 | Allegro 4 | Faster peer / vblank |\n|---|---|---|---|--:|");
  /** @type {Record<string, number>} */
  const ratios = {};
  let floors = "";
  for (const [name, makeCase] of Object.entries(ROWS).filter(([name]) => bench.wants(name))) {
    const work = makeCase();
    const withCopy = name === "32 px";
    const others = withCopy ? await bench.inBrowser("drawing", "drawImage", work) : {};
    const { times, ways, versus } = await racePeers(bench, work, { share: withCopy ? 1 : 1 / 2, withCopy, others });
    const best = (/** @type {string} */ peer) => {
      const way = ways.find((way) => way.startsWith(peer)) ?? "";
      return `${summary(times[way])} (${way.slice(peer.length)})`;
    };
    console.log(`| ${name} | ${summary(times.vblank)} | ${best("sdl_")} | ${best("allegro_")} | ${versus.toFixed(1)} |`);
    if (name === "16 px") ratios.blit16_vs_peer = versus;
    if (withCopy) {
      ratios.blit32_vs_peer = versus;
      ratios.blit32_vs_canvas = ratioOf(times.canvas, times.vblank);
      ratios.blit32_over_copy = ratioOf(times.vblank, times.copy);
      floors = `\nAt 32 px: drawImage ${summary(times.canvas)} ms, an unkeyed copy ${summary(times.copy)} ms`;
    }
  }
  console.log(floors);
  return ratios;
}
