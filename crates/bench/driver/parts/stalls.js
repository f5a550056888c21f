// The game's longest frames, on a slow processor: those in which a picture is painted for the first time.

import { median } from "../race.js";
import { CPU_SLOWDOWN } from "./loading.js";

const VISITS = 3;

/** @param {import("../browser.js").Bench} bench */
export async function stalls(bench) {
  /** @type {Record<string, number>[]} */
  const visits = [];
  while (visits.length < VISITS) {
    const page = await bench.browser.newPage();
    await page.goto(bench.url);
    await page.evaluate("import('./page/frames.js').then((module) => void (window.game = module))");
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
    visits.push(await page.evaluate("game.firstFrames()"));
    await page.close();
  }
  const longest = Object.keys(visits[0])
    .map((name) => ({ name, ms: median(visits.map((visit) => visit[name])) }))
    .sort((a, b) => b.ms - a.ms);
  const list = longest.slice(0, 8).map(({ name, ms }) => `${name} ${Math.round(ms)}`);
  console.log(`\nThe longest frames, ms, slowed ${CPU_SLOWDOWN} times: ${list.join(", ")}`);
  return { longest_frame_ms: longest[0].ms };
}
