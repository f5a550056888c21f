// Star Rustler in a window, built as `vblank run` builds a game: see tests/pages/witness.rs.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { PNG } from "pngjs";
import { frames, open, pixels, PROBE, running, state, until } from "../harness.js";
import { clearLevel, fly, playUntil } from "../player.js";
import { eventually, openDisplay, pageFrom } from "./display.js";

const TARGET = path.dirname(PROBE);
const SITE = path.join(TARGET, "witness");
const PAGE = `<!doctype html><link rel="icon" href="data:,"><body><script type="module">import start from "./main.js"; start()</script>`;
/** ALSA's own stand-in for a sound card, which writes what it is given to a file. */
const SOUND_CARD = `pcm.!default { type file; file "sound.raw"; slave.pcm { type null } }`;
const SCALE = 2;

async function startWindow(display, more = {}) {
  const program = display.launch(path.join(TARGET, "debug/examples/witness"), [], { VBLANK_SESSION: "session", ...more });
  const game = { program, report: null, log: "" };
  createInterface({ input: program.stdout }).on("line", (line) => (game.report = JSON.parse(line)));
  program.stderr.on("data", (text) => (game.log += text));
  game.page = pageFrom(async (code) => runInNewContext(code, { window: {}, starRustler: { state: () => game.report } }));
  game.window = await display.focus("^witness$");
  await eventually("a tick", () => game.report);
  return game;
}

/** The game pixels that the window shows, which must each be a square of one colour. */
async function windowPixels(display) {
  const at = await display.screenshot();
  const data = Buffer.alloc(320 * 200 * 4);
  for (let y = 0; y < 200; y++) {
    for (let x = 0; x < 320; x++) {
      const [first, last] = [at(SCALE * x, SCALE * y), at(SCALE * x + SCALE - 1, SCALE * y + SCALE - 1)];
      data.set([...first, String(first) === String(last) ? 255 : 0], 4 * (320 * y + x));
    }
  }
  return data;
}

test("a game in a window", async (t) => {
  const display = await openDisplay(t);
  const click = (_, x, y) => display.click(SCALE * x, SCALE * y);
  const inFolder = (name) => path.join(display.folder, name);
  let game = await startWindow(display, { ALSA_CONFIG_PATH: inFolder("no sound card") });
  let paused, picture, session;

  await t.test("real clicks clear level 1, with no sound card", async () => {
    await fly(game.page, 23, 160, click);
    assert.deepEqual((await state(game.page)).saucer, { x: 23, y: 160 });
    await display.xdotool("keydown", "Up");
    await playUntil(game.page, (now) => now.saucer.y < 150);
    await display.xdotool("keyup", "Up");
    await clearLevel(game.page, click);
    assert.equal(game.report.scene, "cleared");
    assert.match(game.log, /playing without sound/);
  });

  await t.test("keys pause, step, and save a screenshot and the recording", async () => {
    await display.xdotool("key", "F6", "F10");
    const ticks = Number((await eventually("the recording", () => /tick-(\d+)\.vbrc/.exec(game.log)))[1]);
    assert.equal((await readFile(inFolder(`tick-${ticks}.vbrc`))).subarray(0, 5).toString(), "VBRC\x02");
    await display.xdotool("key", "F7");
    await eventually("a step", () => game.report.ticks > ticks);
    await display.xdotool("key", "F8");
    await eventually("the screenshot", () => game.log.includes(".png"));
    paused = game.report;
    assert.equal(paused.ticks, ticks + 1);
    picture = PNG.sync.read(await readFile(inFolder(`tick-${paused.ticks}.png`))).data;
  });

  // The top rows have "Paused" over them.
  const isThePicture = (data) => data.subarray(4 * 320 * 16).equals(picture.subarray(4 * 320 * 16));

  await t.test("the next build comes back to the same moment", async () => {
    game.program.stdin.end();
    assert.deepEqual(await once(game.program, "exit"), [0, null]);
    session = await readFile(inFolder("session"));
    game = await startWindow(display);
    await eventually("the replay", () => game.log.includes("back at") && game.report.ticks === paused.ticks);
    t.diagnostic(/back at.*/.exec(game.log)[0]);
    assert.deepEqual(game.report, paused);
    await eventually("the same picture", async () => isThePicture(await windowPixels(display)), 20);
  });

  await t.test("its recording gives the same frames in the browser, which also comes back and starts afresh", async (t) => {
    await writeFile(path.join(SITE, "index.html"), PAGE);
    await writeFile(path.join(SITE, "blank.html"), `<link rel="icon" href="data:,">`);
    const page = await open(t, "blank.html", { site: SITE, wait: false });
    const address = new URL("index.html", page.url()).href;
    await page.evaluate(([key, text]) => sessionStorage.setItem(key, text), [`vblank session ${address}`, session.toString("latin1")]);
    const resumed = async () => {
      await until(page, () => document.querySelector("canvas[data-resumed]") !== null);
      await frames(page);
      return JSON.parse(await page.evaluate(() => window.witness));
    };
    await page.goto(address);
    assert.deepEqual(await resumed(), paused);
    assert.ok(isThePicture((await pixels(page)).data));

    await page.keyboard.press("F7");
    await frames(page);
    await page.reload();
    assert.equal((await resumed()).ticks, paused.ticks + 1);
    const [film] = await Promise.all([page.waitForEvent("download"), page.keyboard.press("F9")]);
    assert.equal((await readFile(await film.path())).subarray(0, 6).toString(), "GIF89a");

    await Promise.all([page.waitForEvent("load"), page.keyboard.press("F4")]);
    await running(page);
    await until(page, () => window.witness);
    const { scene, seed } = JSON.parse(await page.evaluate(() => window.witness));
    assert.deepEqual([scene, seed === paused.seed], ["playing", false]);
  });

  await t.test("one key starts afresh", async () => {
    await display.xdotool("key", "F4");
    await eventually("a new game", () => game.report.seed !== paused.seed && game.report.scene === "playing");
    assert.ok(!(await readdir(display.folder)).includes("session"));
    game.program.stdin.end();
    await once(game.program, "exit");
  });

  await t.test("sound reaches the card, and the pointer is right in a window of another shape", async () => {
    await writeFile(inFolder("card"), SOUND_CARD);
    game = await startWindow(display, { VBLANK_SESSION: "other", ALSA_CONFIG_PATH: inFolder("card") });
    await display.xdotool("windowsize", "--sync", game.window, 1000, 700);
    const isLit = async (x, y) => (await display.screenshot())(x, y).some((channel) => channel > 0);
    await eventually("a larger picture", () => isLit(900, 500));
    await fly(game.page, 300, 170, (_, x, y) => display.click(20 + 3 * x + 1, 50 + 3 * y + 1));
    assert.deepEqual(game.report.saucer, { x: 300, y: 170 });
    game.program.stdin.end();
    await once(game.program, "exit");
    assert.ok(new Set((await readFile(inFolder("sound.raw"))).subarray(0, 1 << 24)).size > 100, "the sound is silent");
  });
});
