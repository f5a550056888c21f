// The Lab's sprite editor, used as an artist uses it.

import assert from "node:assert/strict";
import test from "node:test";
import { PHONE, drop, frames, pixels, until } from "./harness.js";
import {
  CORNER, TABLET, button, exported, field, indices, named, names, notices, openFile, openLab, place, radio, reload,
  stroke, text, xpm,
} from "./lab.js";

const FILE = 'static char *corner[] = {\r\n"3 2 2", ". 0", "x 4",\r\n"xx.",\r\n"x.."};\r\n';
const SIZE = [3, 2];
const RED_AND_TEAL = xpm(2, 1, (x) => ["fe0101", "118888"][x]);
const ALL_COLOURS = xpm(16, 16, (x, y) => `${(y * 16 + x).toString(16).padStart(2, "0")}4080`);

async function openCorner(t, options) {
  const page = await openLab(t, options);
  await openFile(page, "corner.h", FILE);
  return page;
}

const box = (page, selector) => page.locator(selector).evaluate((element) => element.getBoundingClientRect().toJSON());
const caret = (page) => text(page).evaluate((area) => area.selectionStart);

test("a file is dropped, painted, undone, reloaded and exported", async (t) => {
  const page = await openCorner(t);
  assert.equal(await text(page).inputValue(), CORNER);
  await page.getByRole("radio", { name: "Index 9," }).check();
  await stroke(page, SIZE, [1, 1], [2, 1]);
  await page.keyboard.press("g");
  await stroke(page, SIZE, [0, 0]);
  assert.deepEqual(await indices(page), [9, 9, 0, 9, 9, 9]);
  await page.keyboard.press("Control+z");
  assert.equal(await text(page).inputValue(), "3 2 3\n. 0\nx 4\no 9\nxx.\nxoo\n");

  await reload(page);
  const raw = await exported(page, "raw");
  assert.deepEqual([raw.name, raw.bytes], ["corner.raw", [4, 4, 0, 4, 9, 9]]);
  const [red, blue] = [[170, 0, 0, 255], [85, 85, 255, 255]];
  const rgba = [red, red, [0, 0, 0, 0], red, blue, blue].flat();
  assert.deepEqual([...(await pixels(page, "#easel")).data], rgba);

  const { buffer } = await exported(page, "png");
  await page.getByLabel("Open…").setInputFiles({ name: "back.png", mimeType: "image/png", buffer });
  await named(page, "back");
  assert.deepEqual((await exported(page, "rgba")).bytes, rgba);
});

test("a typing error is marked on its line, and neither it nor a bad file costs any work", async (t) => {
  const page = await openLab(t);
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, FILE);
  await text(page).fill(CORNER.replace("x..", "x?."));
  await drop(page, "broken.gif", "GIF89a", "body");
  await page.getByText("broken.gif was not opened").waitFor();
  await reload(page);
  assert.equal(await page.locator("#frame-text .marks div").getAttribute("style"), "--line:5");
  assert.deepEqual(await indices(page), [4, 4, 0, 4, 0, 0]);

  await page.getByRole("button", { name: "Line 5: the symbol `?`" }).click();
  await page.keyboard.type("xxx");
  assert.equal(await page.locator("#frame-text .marks div").count(), 0);
  assert.deepEqual(await indices(page), [4, 4, 0, 4, 4, 4]);
});

test("a name is kept as it is typed, shows as text, and does not cut the next stroke short", async (t) => {
  const page = await openLab(t);
  const name = "<img src=x>";
  await openFile(page, `${name}.txt`, CORNER);
  await drop(page, name, name, "body");
  await page.getByText(`${name} was not opened`).waitFor();
  await field(page, "Name").press("End");
  await page.keyboard.type(name);
  await reload(page);
  assert.deepEqual(await names(page), ["saucer", name + name]);
  assert.equal(await page.locator("img").count(), 0);
  assert.equal((await exported(page, "h")).name, "_img_src_x__img_src_x_.h");

  for (const label of ["Name", "The frame's time in milliseconds", "Width", "Hotspot across"]) {
    await field(page, label).pressSequentially("1");
    await stroke(page, SIZE, [0, 1], [1, 1], [2, 1]);
    assert.deepEqual(await indices(page), [4, 4, 0, 14, 14, 14], label);
    await button(page, "Undo").click();
  }
});

test("text that cannot hold a sprite's colours offers to map them", async (t) => {
  const page = await openLab(t);
  await openFile(page, "flag.xpm", RED_AND_TEAL);
  assert.deepEqual((await exported(page, "txt", "Keep the indices")).text, "2 1 2\n. 0\nx 1\n.x\n");
  await openFile(page, "mapped.txt", (await exported(page, "txt", "Map to VGA")).text);
  const [red, teal] = [[255, 0, 0, 255], [0, 170, 170, 255]];
  const { bytes } = await exported(page, "rgba");
  assert.ok([...red, ...teal].every((level, at) => Math.abs(level - bytes[at]) < 60), `${bytes}`);
  // It has the VGA's colours now, so nothing is asked.
  assert.equal((await exported(page, "h")).name, "mapped.h");
});

test("a picture of all 256 colours exports unchanged, and says why it cannot be erased", async (t) => {
  const page = await openLab(t);
  await openFile(page, "all.xpm", ALL_COLOURS);
  await openFile(page, "again.png", (await exported(page, "png")).buffer);
  const rgba = Array.from({ length: 256 }, (_, index) => [index, 0x40, 0x80, 255]).flat();
  assert.deepEqual((await exported(page, "rgba")).bytes, rgba);
  await radio(page, "Eraser").check();
  await stroke(page, [16, 16], [3, 3]);
  assert.match(await notices(page), /uses all 256 colours/);
  assert.deepEqual(await indices(page), [...Array(256).keys()]);
});

test("the pencil paints on a picture of few colours, and the eraser erases", async (t) => {
  const page = await openLab(t);
  await openFile(page, "flag.xpm", RED_AND_TEAL);
  await stroke(page, [2, 1], [0, 0], [1, 0]);
  const painted = (await exported(page, "rgba")).bytes;
  assert.deepEqual([painted.slice(0, 4), painted[7]], [painted.slice(4), 255]);
  await page.keyboard.press("e");
  await stroke(page, [2, 1], [0, 0]);
  assert.deepEqual((await exported(page, "rgba")).bytes, [0, 0, 0, 0, ...painted.slice(4)]);
});

test("a draft outlives painting, resizing and exporting, and does not wipe out the painting", async (t) => {
  const page = await openCorner(t);
  const draft = CORNER.replace("x..", "x?.");
  await text(page).fill(draft);
  await stroke(page, SIZE, [2, 0]);
  await field(page, "Height").fill("1");
  await button(page, "Resize").click();
  assert.match(await notices(page), /cut off 1 painted pixel/);
  assert.deepEqual(await indices(page), [4, 4, 14]);
  assert.match(await notices(page), /text typed for frame 1 is not applied/);
  await reload(page);
  assert.equal(await text(page).inputValue(), draft);
  await text(page).fill(CORNER);
  await page.getByText("The picture has changed since").waitFor();
  assert.deepEqual(await indices(page), [4, 4, 14]);
  await button(page, "Use the text").click();
  assert.deepEqual(await indices(page), [4, 4, 0, 4, 0, 0]);
});

test("text of another size is a question", async (t) => {
  const page = await openCorner(t);
  await button(page, "Copy the frame").click();
  await text(page).fill("1 1 1\no 9\no\n");
  await page.getByText("This text is 1×1, but the frames are 3×2").waitFor();
  assert.equal((await indices(page)).length, 12);
  await button(page, "Only this frame").click();
  assert.deepEqual(await indices(page), [4, 4, 0, 4, 0, 0, 9, 0, 0, 0, 0, 0]);
  await button(page, "Undo").click();
  await button(page, "Resize every frame").click();
  assert.deepEqual(await indices(page), [4, 9]);
});

test("a refusal moves no button, and a sheet is sliced with its margin and gaps", async (t) => {
  const page = await openLab(t);
  await openFile(page, "sheet.txt", "7 3 3\n. 0\nx 4\no 9\n.......\n.xo.ox.\n.......\n");
  const { x, y } = await box(page, "[name=slice]");
  await field(page, "Width").fill("2");
  await page.mouse.click(x + 5, y + 5);
  assert.match(await notices(page), /does not divide/);
  for (const label of ["Height", "Margin", "Gap"]) await field(page, label).fill("1");
  await page.mouse.click(x + 5, y + 5, { delay: 50 });
  assert.deepEqual(await indices(page), [4, 9, 9, 4]);
});

test("the view follows a link to a line and the arrow keys, and undo keeps the caret", async (t) => {
  const page = await openLab(t);
  const lines = (await text(page).inputValue()).split("\n");
  await text(page).fill(lines.with(29, `?${lines[29].slice(1)}`).join("\n"));
  await page.locator("#frame-text .scroller").evaluate((scroller) => scroller.scrollTo(0, 0));
  await page.getByRole("button", { name: "Line 30:" }).click();
  const [mark, view] = [await box(page, "#frame-text .marks div"), await box(page, "#frame-text .scroller")];
  assert.ok(mark.top >= view.top && mark.bottom <= view.bottom);

  await button(page, "Back to the picture").click();
  const before = lines.slice(0, 16).join("\n").length + 3;
  await text(page).evaluate((area, at) => (area.focus(), area.setSelectionRange(at, at)), before);
  await page.keyboard.type("..");
  await page.keyboard.press("Control+z");
  assert.deepEqual([await text(page).inputValue(), await caret(page)], [lines.join("\n"), before]);

  for (let step = 0; step < 5; step++) await button(page, "Zoom in").click();
  await page.locator("#easel").focus();
  for (let step = 0; step < 24; step++) await page.keyboard.press("ArrowRight");
  const [cursor, desk] = [await box(page, "#paint .cursor"), await box(page, "#paint .desk")];
  assert.match(await page.locator("#paint .position").textContent(), /^23,/);
  assert.ok(cursor.right <= desk.right && cursor.top >= desk.top);
});

test("sprites are joined, and clips and the hotspot stay with their pictures and are exported", async (t) => {
  const page = await openLab(t);
  await openFile(page, "hen.txt", [1, 2, 3].map((index) => `1 1 1\nx ${index}\nx\n`).join("\n"));
  await button(page, "Join…").click();
  await button(page, "Join").click();
  await button(page, "New clip").click();
  await field(page, "The clip's name").fill("peck");
  await field(page, "The clip's frames").fill("1-2");
  await button(page, "Move the frame later").click();
  assert.equal(await field(page, "The clip's frames").inputValue(), "2, 1");
  await radio(page, "Hotspot").check();
  await stroke(page, [1, 1], [0, 0]);
  await openFile(page, "back.aseprite", (await exported(page, "aseprite")).buffer);
  assert.deepEqual(await indices(page), [2, 1, 3]);
  assert.equal(await field(page, "Hotspot down").inputValue(), "0");
  await field(page, "Clip").selectOption("peck");
  assert.equal(await field(page, "The clip's frames").inputValue(), "2, 1");
});

test("a selection is moved, cut and pasted", async (t) => {
  const page = await openCorner(t, { permissions: ["clipboard-read", "clipboard-write"] });
  await radio(page, "Select").check();
  await stroke(page, SIZE, [0, 0], [0, 1]);
  await stroke(page, SIZE, [0, 0], [1, 0], [2, 0]);
  assert.deepEqual(await indices(page), [0, 4, 4, 0, 0, 4]);
  await page.keyboard.press("Control+x");
  await until(page, async () => (await navigator.clipboard.readText()).startsWith("1 2"));
  await button(page, "Add a frame").click();
  await page.keyboard.press("Control+v");
  await page.keyboard.press("ArrowLeft");
  assert.deepEqual(await indices(page), [0, 4, 0, 0, 0, 0, 0, 4, 0, 0, 4, 0]);
});

test("two fingers pan and zoom about themselves, and paint nothing", async (t) => {
  const page = await openLab(t, TABLET);
  const before = await indices(page);
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...points) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
  const [x, y] = await place(page, [8, 6], [24, 18]);
  const { width } = await box(page, "#easel");
  await touch("touchStart", [x - 40, y]);
  await touch("touchStart", [x - 40, y], [x + 40, y]);
  for (const step of [1, 2, 3, 4]) await touch("touchMove", [x - 40, y + 10 * step], [x + 40 + 20 * step, y + 10 * step]);
  await touch("touchEnd");
  await frames(page);
  const [newX, newY] = await place(page, [8, 6], [24, 18]);
  assert.ok(Math.hypot(newX - x - 40, newY - y - 40) < 2, `${[x, y]} went to ${[newX, newY]}`);
  assert.ok(Math.abs((await box(page, "#easel")).width - 2 * width) < 2);
  assert.deepEqual(await indices(page), before);
  assert.ok(await button(page, "Undo").isDisabled());
});

test("a phone paints by touch, and runs the stage", async (t) => {
  const page = await openCorner(t, PHONE);
  await page.touchscreen.tap(...(await place(page, [2, 0], SIZE)));
  assert.deepEqual(await indices(page), [4, 4, 14, 4, 0, 0]);
  await page.locator("#stage").tap();
  const before = await pixels(page, "#stage");
  await frames(page, 10);
  assert.notDeepEqual(await pixels(page, "#stage"), before);
});
