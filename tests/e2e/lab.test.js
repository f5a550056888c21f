// The Sprite Lab, used as an artist uses it.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import test from "node:test";
import { PHONE, click, drop, frames, locate, open, pixels, running, tap, until } from "./harness.js";

const WIDE = { viewport: { width: 1280, height: 720 } };
const FILE = 'static char *corner[] = {\r\n"3 2 2", ". 0", "x 4",\r\n"xx.",\r\n"x.."};\r\n';
const TEXT = "3 2 2\n. 0\nx 4\nxx.\nx..\n";
const EASEL = { canvas: "#easel", width: 3, height: 2 };

const openLab = (t, options) => open(t, "lab/index.html", { ...WIDE, ...options });
const button = (page, name) => page.getByRole("button", { name, exact: true });
const text = (page) => page.getByRole("textbox", { name: "Text" });
const named = (page, name) => until(page, (name) => document.querySelector("[name=rename]").value === name, name);

async function dropCorner(page) {
  await drop(page, "sprites.h", FILE, "body");
  await named(page, "corner");
}

async function exported(page, format) {
  await page.getByLabel("Export format").selectOption(format);
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export").click()]);
  return { name: download.suggestedFilename(), bytes: [...(await readFile(await download.path()))] };
}

test("a file is dropped, painted, undone, reloaded and exported", async (t) => {
  const page = await openLab(t);
  await dropCorner(page);
  assert.equal(await text(page).inputValue(), TEXT);

  await page.getByRole("radio", { name: "Index 9," }).check();
  await page.mouse.move(...(await locate(page, 1, 1, EASEL)));
  await page.mouse.down();
  await page.mouse.move(...(await locate(page, 2, 1, EASEL)));
  await page.mouse.up();
  await page.keyboard.press("g");
  await click(page, 0, 0, EASEL);
  assert.deepEqual((await exported(page, "raw")).bytes, [9, 9, 0, 9, 9, 9]);
  await page.keyboard.press("Control+z");
  assert.equal(await text(page).inputValue(), "3 2 3\n. 0\nx 4\no 9\nxx.\nxoo\n");

  await page.reload();
  await running(page);
  assert.deepEqual(await exported(page, "raw"), { name: "corner.raw", bytes: [4, 4, 0, 4, 9, 9] });
  const [red, blue] = [[170, 0, 0, 255], [85, 85, 255, 255]];
  const rgba = [red, red, [0, 0, 0, 0], red, blue, blue].flat();
  assert.deepEqual([...(await pixels(page, "#easel")).data], rgba);

  const { bytes } = await exported(page, "png");
  await page.getByLabel("Open…").setInputFiles({ name: "back.png", mimeType: "image/png", buffer: Buffer.from(bytes) });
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
  await text(page).fill(TEXT.replace("x..", "x?."));
  await drop(page, "broken.gif", "GIF89a", "body");
  await page.getByText("broken.gif was not opened").waitFor();
  await page.reload();
  await running(page);
  assert.equal(await page.locator("#marks div").getAttribute("style"), "--line:5");
  assert.deepEqual((await exported(page, "raw")).bytes, [4, 4, 0, 4, 0, 0]);

  await page.getByRole("button", { name: "Line 5: the symbol `?`" }).click();
  await page.keyboard.type("xxx");
  assert.equal(await page.locator("#marks div").count(), 0);
  assert.deepEqual((await exported(page, "raw")).bytes, [4, 4, 0, 4, 4, 4]);
});

test("a name that looks like HTML shows as text", async (t) => {
  const page = await openLab(t);
  const name = "<img src=x>";
  await drop(page, `${name}.txt`, TEXT, "body");
  await drop(page, name, name, "body");
  await page.getByText(`${name} was not opened`).waitFor();
  await page.getByRole("radio", { name }).waitFor();
  await page.getByLabel("Name", { exact: true }).fill(name + name);
  await page.keyboard.press("Enter");
  await page.reload();
  await running(page);
  assert.equal(await page.locator("#sprites label").last().textContent(), name + name);
  assert.equal(await page.locator("img").count(), 0);
  assert.equal((await exported(page, "h")).name, "_img_src_x__img_src_x_.h");
});

test("stored work that cannot be read is left alone, and a full store is admitted", async (t) => {
  const page = await openLab(t);
  await page.evaluate(() => localStorage.setItem("vblank-lab", "vblank-lab 99\n"));
  await page.reload();
  await running(page);
  await dropCorner(page);
  assert.match(await page.locator("#saved").textContent(), /later version/);
  assert.equal(await page.evaluate(() => localStorage.getItem("vblank-lab")), "vblank-lab 99\n");
  await button(page, "Replace the stored work").click();
  assert.match(await page.evaluate(() => localStorage.getItem("vblank-lab")), / corner\n/);

  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await page.locator("#easel").press("Space");
  assert.match(await page.locator("#saved").textContent(), /Not saved/);
  assert.deepEqual((await exported(page, "raw")).bytes, [14, 4, 0, 4, 0, 0]);
});

test("a phone needs no sideways scrolling, paints by touch, and runs the stage", async (t) => {
  const page = await openLab(t, PHONE);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 360));
  await dropCorner(page);
  await tap(page, 2, 0, EASEL);
  assert.deepEqual((await exported(page, "raw")).bytes, [4, 4, 14, 4, 0, 0]);
  await page.locator("#stage").tap();
  const before = await pixels(page, "#stage");
  await frames(page, 10);
  assert.notDeepEqual(await pixels(page, "#stage"), before);
});
