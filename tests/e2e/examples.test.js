import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { DIST, click, drop, frames, open, pixels, running, until } from "./harness.js";

test("every example runs and draws a picture", async (t) => {
  const page = await open(t, "examples/index.html", { wait: false });
  const gallery = page.url();
  const folders = readdirSync(path.join(DIST, "examples"), { withFileTypes: true }).filter((entry) => entry.isDirectory());
  assert.ok(folders.length >= 10);
  for (const { name } of folders) {
    await page.goto(new URL(`${name}/index.html`, gallery).href);
    await running(page);
    await frames(page);
    const colours = await page.locator("canvas").evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return new Set(new Uint32Array(data.buffer)).size;
    });
    assert.ok(colours > 2, `${name} shows ${colours} colours`);
  }
});

test("hello's saucer flies to a click", async (t) => {
  const page = await open(t, "examples/hello/index.html");
  await click(page, 60, 40);
  await until(page, () => document.querySelector("canvas").getContext("2d").getImageData(60, 40, 1, 1).data[0] > 0);
  await frames(page, 30);
  assert.equal((await pixels(page)).data[(100 * 320 + 160) * 4], 0);
});

test("a C file dropped on bounce sets its sprites moving", async (t) => {
  const page = await open(t, "examples/bounce/index.html");
  await drop(page, "pink.h", 'static char *pink[] = { "3 2 2", ". 0", "x 13", "x.x", "xxx" };');
  const pinkPixels = async () => {
    await frames(page, 10);
    const { data } = await pixels(page);
    return [...Array(320 * 200).keys()].filter((at) => data.readUInt32BE(at * 4) === 0xff55ffff);
  };
  const [before, after] = [await pinkPixels(), await pinkPixels()];
  assert.equal(after.length, 20 * 5);
  assert.notDeepEqual(after, before);
});
