// A maker's day: `vblank new`, the tutorial, `vblank package` and `vblank run --web`.

import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { attempt, GAMES, newGame, plainSky, run, succeed, timeChange, VBLANK } from "./games.js";
import { click, frames, open, pixels, ROOT, until } from "./harness.js";

const hasColour = ({ data }, hex) => data.includes(Buffer.from(`${hex}ff`, "hex"));

test("a new game passes its test, and so does the tutorial's; a bad or misspelt asset fails the build", () => {
  const { folder, write, edit } = newGame("catch");
  const cargoTest = [folder, "cargo", "test", "--no-default-features"];
  assert.match(succeed(...cargoTest), /1 passed/);

  const tutorial = readFileSync(path.join(ROOT, "docs/tutorial.md"), "utf8");
  for (const [, file, text] of tutorial.matchAll(/```text (\S+)\n(.*?)```/gs)) write(file, text);
  const code = [...tutorial.matchAll(/```rust,ignore\n(.*?)```/gs)].map(([, code]) => code);
  const fixture = path.join(ROOT, "tests/e2e/fixtures");
  cpSync(path.join(fixture, "assets"), path.join(folder, "assets"), { recursive: true });
  write("src/main.rs", code.join("\n") + readFileSync(path.join(fixture, "assets.rs.in"), "utf8"));
  const said = succeed(...cargoTest);
  assert.match(said, /2 passed/);
  assert.doesNotMatch(said, /warning/);

  edit("src/main.rs", "assets::star()", "assets::stra()");
  assert.match(attempt(...cargoTest).said, /error.*cannot find function `stra`/);
  write("assets/hen.txt", "1 1 1\nx 300\nx\n");
  assert.match(attempt(...cargoTest).said, /error.*assets.hen\.txt:2:.*300/);
});

test("a packaged game's single file plays", async (t) => {
  const { folder } = newGame("chase");
  succeed(path.join(folder, "src"), VBLANK, "package");
  assert.deepEqual(readdirSync(path.join(folder, "dist")).filter((file) => !/-[\da-f]{8,}/.test(file)), ["chase-itch.zip", "chase.html", "index.html", "offline.js"]);
  cpSync(path.join(folder, "dist/chase.html"), path.join(GAMES, "alone.html"));
  const page = await open(t, pathToFileURL(path.join(GAMES, "alone.html")).href, { offline: true });
  await click(page, 300, 20);
  await until(page, () => document.querySelector("canvas").getContext("2d").getImageData(300, 20, 1, 1).data[2] > 0);
});

test("run --web comes back to the same moment with a changed picture or line, and outlives a mistake", async (t) => {
  const { folder, write, edit } = newGame("live", "--template", "platformer");
  const { heard } = run(t, folder, ["--web", "--port", "0"]);
  const [url] = await heard(/http:\/\/127\S+/);
  const page = await open(t, url);
  await page.keyboard.press("Enter");
  await page.keyboard.down("ArrowRight");
  await frames(page, 40);
  await page.keyboard.press("F6");
  await page.keyboard.up("ArrowRight");
  await frames(page);
  const resumed = async (change) => {
    const loaded = page.waitForEvent("load", { timeout: 300_000 });
    const back = () => loaded.then(() => page.locator("canvas[data-resumed]").getAttribute("data-resumed"));
    const tick = await timeChange(t, heard, change, back);
    await frames(page);
    return Number(tick);
  };

  const ground = async () => (await pixels(page)).data.subarray(4 * 320 * 170, 4 * 320 * 180);
  const before = await ground();
  const tick = await resumed(() => write("assets/sky.png", plainSky("123456")));
  assert.ok(tick > 0 && hasColour(await pixels(page), "123456"));
  assert.ok(before.equals(await ground()), "the view has moved");

  edit("src/main.rs", "0xf0385a", "mistake");
  await page.getByText("The build failed").waitFor({ timeout: 300_000 });
  assert.equal(await page.locator("canvas").getAttribute("data-state"), "running");
  assert.equal(await resumed(() => edit("src/main.rs", "mistake", "0x55ff55")), tick);
  assert.ok(hasColour(await pixels(page), "55ff55"));
});
