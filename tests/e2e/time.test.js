// The game's clock, whatever the display and the tab do.

import assert from "node:assert/strict";
import { test } from "node:test";
import { click, open, state, until } from "./harness.js";
import { hideableTab, manualDisplay, openProbe, watchedAudio } from "./instruments.js";

test("displays from 30 to 240 Hz give 70 ticks a second, and the same state at the same tick", async (t) => {
  const stateAtTick = new Map();
  let compared = 0;
  const page = await open(t, "index.html?level=1&seed=7", { init: manualDisplay });
  for (const hertz of [240, 30, 59.94, 60, 75, 120, 144]) {
    await page.reload();
    await until(page, () => window.starRustler);
    const states = await page.evaluate((hertz) => {
      return Array.from({ length: Math.round(3 * hertz) + 1 }, (_, frame) => {
        window.display.show(1000 + (frame * 1000) / hertz);
        return starRustler.state();
      });
    }, hertz);
    const ticks = states.at(-1).tick - states[0].tick;
    assert.ok(Math.abs(ticks - 210) <= 1, `${ticks} ticks in 3 s at ${hertz} Hz`);
    assert.notDeepEqual(states.at(-1).herd, states[0].herd);
    for (const seen of states) {
      if (hertz === 240) stateAtTick.set(seen.tick, seen);
      else if (stateAtTick.has(seen.tick)) {
        assert.deepEqual(seen, stateAtTick.get(seen.tick), `at ${hertz} Hz`);
        compared++;
      }
    }
  }
  assert.ok(compared > 1000);
});

test("rounded or jittering timestamps cause no drift and no judder", async (t) => {
  const page = await openProbe(t, { init: manualDisplay });
  for (const [hertz, jitter] of [[60, 0], [70, 0], [70, 1], [144, 1]]) {
    const drawn = await page.evaluate(
      ([hertz, jitter]) => {
        window.display.run(100);
        const start = window.display.now + 20;
        return Array.from({ length: 5 * hertz + 1 }, (_, frame) => {
          window.display.show(Math.round(start + (frame * 1000) / hertz + jitter * Math.sin(frame * frame)));
          return JSON.parse(window.probe.report()).drawnMillis;
        });
      },
      [hertz, jitter],
    );
    // The moment drawn follows true time as closely as the timestamps do. Whole ticks would be 14 ms out.
    const worst = Math.max(...drawn.map((ms, frame) => Math.abs(ms - drawn[0] - (frame * 1000) / hertz)));
    assert.ok(worst <= 2 + jitter, `${worst} ms out at ${hertz} Hz`);
  }
});

test("a game in a hidden tab is paused and silent, and loses nothing", async (t) => {
  const page = await open(t, "index.html?level=3&seed=7", { init: [manualDisplay, hideableTab, watchedAudio] });
  await page.evaluate(() => window.display.run(200));
  await click(page, 160, 60);
  await until(page, () => (window.display.run(20), window.audioContexts[0]?.state === "running"));
  const before = await state(page);

  await page.evaluate(() => window.setHidden(true));
  await until(page, () => window.audioContexts[0].state === "suspended");
  await page.evaluate(() => {
    window.setHidden(false);
    window.display.show(window.display.now + 5 * 60_000);
    window.display.run(1000);
  });
  const { scene, tick, lives } = await state(page);
  assert.deepEqual({ scene, tick, lives }, { scene: "paused", tick: before.tick, lives: before.lives });
});

test("minutes without a frame are not caught up", async (t) => {
  const page = await openProbe(t, { init: manualDisplay });
  const ticks = await page.evaluate(() => {
    const ticks = () => JSON.parse(window.probe.report()).ticks;
    window.display.run(200);
    const before = ticks();
    window.display.show(window.display.now + 5 * 60_000);
    return ticks() - before;
  });
  assert.ok(ticks <= 7, `${ticks} ticks in one frame`);
});
