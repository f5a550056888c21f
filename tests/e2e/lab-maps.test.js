// The Lab's map editor.

import assert from "node:assert/strict";
import test from "node:test";
import { drop, frames, pixels, until } from "./harness.js";
import { button, editor, exported, exportedAll, field, named, names, openLab, radio, reload, stroke } from "./lab.js";

const SIZE = [6, 4];

/** Drags over the tile set, which has eight columns. */
async function chooseTiles(page, first, last = first) {
  const { x, y, width } = await page.locator("#tiles").boundingBox();
  const middle = (number) => [x + ((number % 8) + 0.5) * (width / 8), y + (Math.floor(number / 8) + 0.5) * (width / 8)];
  await page.mouse.move(...middle(first));
  await page.mouse.down();
  await page.mouse.move(...middle(last));
  await page.mouse.up();
}

test("a map is made by clicks, reloaded, walked and exported", async (t) => {
  const page = await openLab(t);
  await editor(page, "Maps");
  await button(page, "New map").click();
  await field(page, "Columns").fill("6");
  await field(page, "Rows").fill("4");
  await button(page, "Resize").click();
  await chooseTiles(page, 0, 1);
  await radio(page, "Rectangle").check();
  await stroke(page, SIZE, [0, 3], [5, 3]);
  await button(page, "Add a layer").click();
  await field(page, "The layer's name").fill("front");
  await chooseTiles(page, 12);
  await page.getByLabel("One-way").check();
  await field(page, "The tile's frames").fill("2");
  await button(page, "Flip the stamp left to right").click();
  await stroke(page, SIZE, [4, 1]);
  await radio(page, "Marker").check();
  await stroke(page, SIZE, [0, 0], [1, 2]);

  await reload(page);
  const { text } = await exported(page, "map");
  for (const line of ["row 3 0 1 0 1 0 1", "frames 12:150 13:150 one-way", 'layer "front"', "row 1 .*4 12h", 'object "start" 24 40']) {
    assert.ok(text.includes(line), `${line} is not in\n${text}`);
  }
  const { buffer } = await exportedAll(page, "Assets for a game");
  for (const name of ["hero.aseprite", "tiles.aseprite", "meadow.map", "map.map"]) assert.ok(buffer.includes(name), name);

  await button(page, "▶ Walk").click();
  await until(page, () => document.querySelector("#walk").dataset.state === "running");
  await frames(page);
  const before = await pixels(page, "#walk");
  await page.keyboard.down("ArrowLeft");
  await frames(page, 12);
  const firstRed = ({ data }) => data.indexOf(Buffer.from([255, 0, 0, 255]));
  assert.ok(firstRed(await pixels(page, "#walk")) < firstRed(before));
  await page.keyboard.press("Escape");
  assert.ok(await page.locator("#walk").isHidden());
});

test("a Tiled map waits for the picture that it needs", async (t) => {
  const page = await openLab(t);
  const tileset = { firstgid: 1, name: "dots", image: "art/dots.xpm", imagewidth: 2, imageheight: 1, tilewidth: 1, tileheight: 1, tilecount: 2, columns: 2 };
  const layer = { type: "tilelayer", name: "floor", width: 2, height: 1, data: [2, 1], opacity: 1, visible: true };
  const map = { type: "map", orientation: "orthogonal", width: 2, height: 1, tilewidth: 1, tileheight: 1, tilesets: [tileset], layers: [layer] };
  await drop(page, "cave.tmj", JSON.stringify(map), "body");
  await page.getByText("cave.tmj needs dots.xpm").waitFor();
  await drop(page, "dots.xpm", "! XPM2\n2 1 2 1\nr c #ff0000\nb c #0000ff\nrb\n", "body");
  await named(page, "cave");
  assert.deepEqual([...(await pixels(page, "#chart")).data], [0, 0, 255, 255, 255, 0, 0, 255]);
  await editor(page, "Sprites");
  assert.deepEqual(await names(page), ["saucer", "cave_tiles"]);
});
