// Star Rustler, played on its page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { click, frames, locate, open, PHONE, pixels, scene, state, tap, until } from "./harness.js";
import { manualDisplay, pluggedPad, watchedAudio } from "./instruments.js";
import { assertPlays, choose, clearLevel, fly, loopSome, playUntil, reach } from "./player.js";

const LEVEL_1 = "index.html?level=1&seed=1";

test("real clicks clear level 1, and the saucer stops on exactly the pixel clicked", async (t) => {
  const page = await open(t, LEVEL_1);
  for (const [x, y] of [[23, 160], [24, 159], [131, 170]]) {
    await fly(page, x, y);
    assert.deepEqual((await state(page)).saucer, { x, y });
  }
  await clearLevel(page);
  const end = await state(page);
  assert.deepEqual([end.scene, end.level], ["cleared", 1]);
  assert.ok(end.score > 0);
  assert.equal(await page.evaluate(() => localStorage.length), 0, "practice recorded something");
});

test("the address picks the level and the seed, and the state is a frozen copy", async (t) => {
  const start = async (query) => {
    const page = await open(t, `index.html?${query}`, { init: manualDisplay });
    await page.evaluate(() => window.display.run(1000));
    assert.ok(await page.evaluate(() => Object.isFrozen(starRustler.state().saucer)));
    const seen = await state(page);
    await page.close();
    return seen;
  };
  const boss = await start("level=6&seed=12");
  assert.deepEqual([boss.scene, boss.level, boss.target], ["playing", 6, null]);
  assert.ok(boss.threats.some(({ kind }) => kind === "harvester"));
  const sheep = await start("level=2&seed=12");
  assert.deepEqual(await start("utm=x&seed=12&level=2"), sheep);
  assert.notDeepEqual((await start("level=2&seed=moo")).herd, sheep.herd);
  for (const query of ["level=25", "level=-1", "level="]) assert.match((await start(query)).scene, /boot|title/);
});

test("touch alone goes from the title to game over, initials and a retry", async (t) => {
  const page = await open(t, "index.html", { ...PHONE, init: manualDisplay });
  const press = async (name) => {
    await choose(page, name, tap);
    const [[left], [right]] = [await locate(page, 0, 0), await locate(page, 100, 0)];
    for (const { name, width, height } of (await state(page)).buttons) {
      // WCAG 2.2 asks for 24 CSS pixels.
      assert.ok((Math.min(width, height) * (right - left)) / 100 > 23.9, `${name} is too small for a finger`);
    }
    await page.evaluate(() => window.display.run(100));
  };
  await press("PLAY");
  await reach(page, "playing");
  while ((await state(page)).score === 0) await loopSome(page, tap);
  // Long after par, the hunter comes for a saucer that only hovers.
  await reach(page, "game-over");
  for (const name of ["SIGN IT", "M", "O", "O", "OK", "RETRY"]) await press(name);
  await assertPlays(page, tap);
  assert.match(await page.evaluate(() => Object.values(localStorage).join()), /MOO/);
});

test("keys and a gamepad steer the saucer", async (t) => {
  const page = await open(t, LEVEL_1, { init: pluggedPad });
  const { saucer } = await state(page);
  await page.keyboard.down("ArrowDown");
  await playUntil(page, (now, from) => now.saucer.y > from.y + 10, saucer);
  await page.keyboard.up("ArrowDown");
  await page.evaluate(() => (window.pad.axes = [-1, 0]));
  await playUntil(page, (now, from) => now.saucer.x < from.x - 10, saucer);
});

test("the controls open over a paused game, and hand the keys back", async (t) => {
  const page = await open(t, LEVEL_1);
  await page.getByRole("link", { name: "Controls" }).click();
  await scene(page, "paused");
  assert.match(await page.getByRole("dialog").textContent(), /Gamepad/);
  await page.keyboard.press("Escape");
  await frames(page);
  assert.equal((await state(page)).scene, "paused");
  await page.keyboard.press("Enter");
  await scene(page, "playing");
});

test("the options turn on the 4:3 monitor, which a reload keeps", async (t) => {
  const page = await open(t, "index.html");
  const isFourByThree = () => {
    const { width, height } = document.querySelector("canvas").getBoundingClientRect();
    return Math.abs(width / height - 4 / 3) < 0.01;
  };
  await choose(page, "Options");
  await choose(page, "Picture");
  await until(page, isFourByThree);
  await page.reload();
  await until(page, isFourByThree);
});

test("locked audio starts when a finger lifts, and resumes after being suspended", async (t) => {
  // As on an iPhone: only the end of a touch unlocks audio.
  const strictAudio = () => {
    const lifting = () => ["pointerup", "touchend"].includes(window.event?.type);
    window.AudioContext = class extends AudioContext {
      constructor(...options) {
        super(...options);
        if (!lifting()) this.suspend();
      }
      resume() {
        return lifting() ? super.resume() : Promise.resolve();
      }
    };
  };
  const page = await open(t, LEVEL_1, { ...PHONE, init: [watchedAudio, strictAudio] });
  await frames(page, 10);
  assert.ok(await page.evaluate(() => window.audioContexts.every((audio) => audio.state !== "running")));
  await tap(page, 40, 150);
  await until(page, () => window.audioContexts[0]?.state === "running");
  await page.evaluate(() => window.audioContexts[0].suspend());
  await tap(page, 60, 150);
  await until(page, () => window.audioContexts[0].state === "running");
});

test("the game plays on with no audio", async (t) => {
  await assertPlays(await open(t, LEVEL_1, { init: () => delete window.AudioContext }));
});

test("the game plays when getGamepads() throws", async (t) => {
  const init = () => {
    navigator.getGamepads = () => {
      throw new DOMException("Access to the feature is disallowed", "SecurityError");
    };
  };
  await assertPlays(await open(t, LEVEL_1, { init }));
});

const BROKEN_STORAGE = {
  throws: () => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  },
  "is full": () => {
    for (let size = 1 << 22, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(key, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  },
  "holds rubbish": () => {
    if (location.protocol === "http:") localStorage.setItem("star-rustler.save", "\u0000 not a save \ud800");
  },
};

for (const [fault, init] of Object.entries(BROKEN_STORAGE)) {
  test(`when storage ${fault}, the game says that it cannot save, overwrites nothing, and plays`, async (t) => {
    const page = await open(t, "index.html", { init: [init, manualDisplay] });
    const stored = () => page.evaluate(() => localStorage.getItem("star-rustler.save")).catch(() => "blocked");
    const before = await stored();
    await choose(page, "Options");
    await choose(page, "Difficulty");
    await playUntil(page, (state) => state.notice !== null);
    assert.match((await state(page)).notice, /cannot save/i);
    await choose(page, "BACK");
    await choose(page, "PLAY");
    await assertPlays(page);
    assert.equal(await stored(), before);
  });
}

test("an hour of play grows neither wasm memory nor the JavaScript heap", { timeout: 600_000 }, async (t) => {
  const watchMemory = () => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (...source) => {
      const result = await instantiate(...source);
      window.memory = result.instance.exports.memory;
      return result;
    };
  };
  const page = await open(t, "index.html?level=5&seed=1", { init: [manualDisplay, watchMemory] });
  const session = await page.context().newCDPSession(page);
  await click(page, 160, 100);
  const playMinutes = async (minutes) => {
    for (let minute = 0; minute < minutes; minute++) await page.evaluate(playOneMinute);
    await session.send("HeapProfiler.collectGarbage");
    const { usedSize } = await session.send("Runtime.getHeapUsage");
    return { heap: usedSize, ...(await page.evaluate(() => ({ wasm: window.memory.buffer.byteLength, ...window.tally }))) };
  };
  const warm = await playMinutes(10);
  const end = await playMinutes(60);
  t.diagnostic(`after warm-up ${JSON.stringify(warm)}; an hour later ${JSON.stringify(end)}`);
  assert.ok(end.playing - warm.playing > 0.6 * 36_000, "most of the hour was not spent in play");
  assert.equal(end.wasm, warm.wasm);
  // The compiler's own bookkeeping moves a little. Four bytes leaked in each frame would be more than this.
  assert.ok(end.heap - warm.heap < 128 * 1024, `the heap grew by ${end.heap - warm.heap} bytes`);
  assert.ok(new Set((await pixels(page)).data).size > 20, "the picture is blank");
});

/** Runs in the page: circles the herd, and retries the level whenever it ends. */
function playOneMinute() {
  const canvas = document.querySelector("canvas");
  const tally = (window.tally ??= { playing: 0, clicks: 0 });
  const click = (x, y) => {
    const box = canvas.getBoundingClientRect();
    const at = { clientX: box.x + (x * box.width) / 320, clientY: box.y + (y * box.height) / 200 };
    for (const type of ["pointerdown", "pointerup"]) canvas.dispatchEvent(new PointerEvent(type, at));
    tally.clicks++;
  };
  for (let frame = 0; frame < 600; frame += 4) {
    const { scene, herd, buttons } = starRustler.state();
    const retry = buttons.find(({ name }) => /retry/i.test(name));
    const { x, y } = herd[0] ?? { x: 160, y: 90 };
    if (retry) click(retry.x + 5, retry.y + 5);
    else click(x + 36 * Math.cos(tally.clicks * 1.6), Math.min(175, y + 36 * Math.sin(tally.clicks * 1.6)));
    if (scene === "playing") tally.playing += 4;
    window.display.run(400, 100);
  }
}
