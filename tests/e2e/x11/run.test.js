// `vblank run` on the platformer template, in a real window.

import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { newGame, plainSky, run, timeChange } from "../games.js";
import { eventually, openDisplay } from "./display.js";

test("run comes back to the same moment with a changed picture or line, and outlives a mistake", async (t) => {
  const { folder, write, edit } = newGame("windowed", "--template", "platformer");
  const display = await openDisplay(t);
  const { heard } = run(t, folder, [], { DISPLAY: display.name, VBLANK_DATA: path.join(folder, "target") });
  await heard(/Finished/);
  await display.focus("^windowed$");
  await display.xdotool("key", "Return", "keydown", "Right");
  await sleep(600);
  await display.xdotool("key", "F6", "keyup", "Right");
  await sleep(200);

  const resumed = (change) => timeChange(t, heard, change, async () => Number((await heard(/back at tick (\d+) /))[1]));
  const shows = (x, y, colour) => eventually(`${colour}`, async () => String((await display.screenshot())(x, y)) === colour);
  const tick = await resumed(() => write("assets/sky.png", plainSky("123456")));
  assert.ok(tick > 0);
  await shows(20, 120, "18,52,86");

  const window = await display.find("^windowed$");
  edit("src/main.rs", "0xf0385a", "mistake");
  await heard(/The build failed/);
  assert.equal(await display.find("^windowed$"), window);
  assert.equal(await resumed(() => edit("src/main.rs", "mistake", "0x55ff55")), tick);
  await shows(618, 18, "85,255,85");
});
