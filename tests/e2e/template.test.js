// The platformer template, as the gallery shows it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { click, frames, open, PHONE, pixels, running, tap, until } from "./harness.js";
import { fingers } from "./instruments.js";

const PAGE = "examples/platformer-template/";
const collected = (page) => until(page, () => Number(localStorage["platformer-template.best"]) >= 10);
const status = async (page) => (await pixels(page)).data.subarray(0, 4 * 320 * 16);

test("on a phone, fingers alone start the game, run to a gem and pause", async (t) => {
  const page = await open(t, PAGE, PHONE);
  await tap(page, 160, 105);
  const touch = await fingers(page);
  const { x, y, width, height } = await page.getByLabel("Direction pad").boundingBox();
  await touch("touchStart", [x + 0.9 * width, y + height / 2]);
  await collected(page);
  await touch("touchEnd");
  await page.getByText("Pause", { exact: true }).tap();
  await page.getByLabel("Direction pad").waitFor({ state: "hidden" });
});

test("a rebound key and the best score outlast a reload", async (t) => {
  const page = await open(t, PAGE);
  const reload = async () => {
    await page.reload();
    await running(page);
    await frames(page);
  };
  await frames(page);
  const fresh = await status(page);
  for (const row of [127, 83]) {
    await click(page, 160, row);
    await frames(page);
  }
  await page.keyboard.press("l");
  await until(page, () => localStorage["platformer-template.controls"]);
  await reload();
  assert.ok(fresh.equals(await status(page)));
  await page.keyboard.press("Enter");
  await page.keyboard.down("l");
  await collected(page);
  await reload();
  assert.ok(!fresh.equals(await status(page)), "the title does not show the best score");
});
