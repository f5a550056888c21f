// Ways to use the Lab as an artist does.

import { readFile } from "node:fs/promises";
import { drop, locate, open, until } from "./harness.js";

export const LAPTOP = { viewport: { width: 1366, height: 660 } };
export const TABLET = { viewport: { width: 820, height: 1180 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
export const CORNER = "3 2 2\n. 0\nx 4\nxx.\nx..\n";

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const radio = (page, name) => page.getByRole("radio", { name, exact: true });
export const field = (page, name) => page.getByLabel(name, { exact: true }).and(page.locator("input:visible, select:visible"));
export const text = (page) => page.getByRole("textbox", { name: "Text", exact: true });
export const editor = (page, name) => radio(page, name).check();
export const notices = (page) => page.locator("#messages").textContent();
export const names = (page) => page.locator("#documents label").allTextContents();
export const ready = (page) => until(page, () => document.querySelector("main:not([inert])") !== null);
export const saved = (page) => until(page, () => document.querySelector("#saved").textContent.startsWith("Saved"));
export const named = (page, name) => until(page, (name) => document.querySelector("[name=rename]").value === name, name);

export async function openLab(t, options) {
  const page = await open(t, "lab/index.html", { ...LAPTOP, wait: false, ...options });
  await ready(page);
  return page;
}

export async function reload(page) {
  await page.reload();
  await ready(page);
}

/** Drops a file, and waits until its document is open. */
export async function openFile(page, name, contents) {
  await drop(page, name, contents, "body");
  await named(page, name.replace(/\.[^.]*$/, ""));
}

/** The file that an action downloads. */
export async function downloaded(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  const buffer = await readFile(await download.path());
  return { name: download.suggestedFilename(), buffer, bytes: [...buffer], text: buffer.toString() };
}

/** Exports the open document, giving this answer if one is expected. */
export async function exported(page, format, answer) {
  await page.getByLabel("Export format").selectOption(format);
  return downloaded(page, async () => {
    await button(page, "Export").click();
    if (answer) await button(page, answer).click();
  });
}

export async function exportedAll(page, answer) {
  await button(page, "Export all…").click();
  return downloaded(page, () => button(page, answer).click());
}

export const indices = async (page) => (await exported(page, "raw")).bytes;

/** Where a pixel or a cell of a picture of this size is in the window. */
export const place = (page, [x, y], [width, height]) =>
  locate(page, x, y, { canvas: "[data-kind=sprite] #paint .sheet, [data-kind=map] #mapping .sheet", width, height });

/** Drags the real mouse through pixels or cells. */
export async function stroke(page, size, first, ...rest) {
  await page.mouse.move(...(await place(page, first, size)));
  await page.mouse.down();
  for (const point of rest) await page.mouse.move(...(await place(page, point, size)));
  await page.mouse.up();
}

/** An opaque picture in XPM, from a function of the place that gives `rrggbb`. */
export function xpm(width, height, colourAt) {
  const rows = Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => colourAt(x, y)));
  const colours = [...new Set(rows.flat())];
  const symbol = (colour) => colours.indexOf(colour).toString(16).padStart(2, "0");
  const lines = [
    `${width} ${height} ${colours.length} 2`,
    ...colours.map((colour) => `${symbol(colour)} c #${colour}`),
    ...rows.map((row) => row.map(symbol).join("")),
  ];
  return `! XPM2\n${lines.join("\n")}\n`;
}
