import assert from "node:assert/strict";
import { test } from "node:test";
import { open } from "./harness.js";

test("a card stays where it is while its source and the files that it includes are read", async (t) => {
  const page = await open(t, "examples/index.html", { wait: false, viewport: { width: 1366, height: 660 } });
  const card = page.locator("#bounce");
  await card.scrollIntoViewIfNeeded();
  const before = await card.boundingBox();
  for (const [file, words] of [["bounce.rs", /fn main/], ["art/gear.txt", /^\d+ \d+ \d+$/m]]) {
    await card.getByRole("button", { name: file }).click();
    assert.match(await card.locator("pre:visible").textContent(), words);
    assert.deepEqual(await card.boundingBox(), before);
    await card.getByRole("button", { name: "Close" }).click();
  }
});

test("a phone on its side shows an example's instructions beside the picture", async (t) => {
  const page = await open(t, "examples/bounce/index.html", { viewport: { width: 844, height: 390 }, hasTouch: true });
  const [words, picture] = [await page.locator("body > p").boundingBox(), await page.locator("canvas").boundingBox()];
  assert.ok(words.x >= picture.x + picture.width && words.y >= 0 && words.y + words.height <= 390);
  assert.ok(picture.height >= 200);
});
