// How the Lab keeps work: in the browser, in files and in links.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import test from "node:test";
import { PHONE, ROOT, drop, until } from "./harness.js";
import {
  CORNER, LAPTOP, TABLET, button, downloaded, editor, exported, exportedAll, indices, named, names, notices, openFile,
  openLab, ready, reload, saved, stroke, text,
} from "./lab.js";

const SIZE = [3, 2];
const VERSION_1 = await readFile(`${ROOT}crates/vblank-lab/tests/fixtures/work-1.txt`, "utf8");
const status = (page, words) => page.locator("#saved").getByText(words).waitFor();

/** The first record of the stored work, after putting this text there if one is given. */
function firstRecord(page, text) {
  return page.evaluate(async (text) => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const records = (await result(indexedDB.open("vblank-lab"))).transaction("records", "readwrite").objectStore("records");
    if (text) records.put(text, 0);
    return result(records.get(0));
  }, text);
}

test("work from local storage opens whole, once, and is left there", async (t) => {
  const page = await openLab(t);
  await page.evaluate((text) => localStorage.setItem("vblank-lab", text), VERSION_1);
  await reload(page);
  assert.deepEqual(await names(page), ["blank", "100% hen"]);
  assert.deepEqual([await indices(page), await text(page).inputValue()], [[0, 1, 2, 1, 1, 1, 1, 2], "2 2\noops"]);
  await button(page, "Delete the sprite").click();
  await reload(page);
  assert.deepEqual(await names(page), ["blank"]);
  assert.equal(await page.evaluate(() => localStorage.getItem("vblank-lab")), VERSION_1);
});

test("work too large for local storage is kept, and goes to another browser as one file", async (t) => {
  const page = await openLab(t);
  const row = Array.from({ length: 2048 }, (_, x) => (x % 251).toString(16).padStart(2, "0")).join("");
  const large = `vblank-lab 2\nopen 1 0\nsprite 1 2048 1536 0 vga mural\nframe 100 ${row.repeat(1536)}\nend\n`;
  await page.getByLabel("Open…").setInputFiles({ name: "large.lab", mimeType: "text/plain", buffer: Buffer.from(large) });
  await button(page, "Add it").click();
  await editor(page, "Maps");
  await editor(page, "Sound");
  await saved(page);
  await reload(page);
  const work = await exportedAll(page, "The whole work");
  assert.ok(work.text.includes(row.repeat(1536)) && work.text.includes("\ntiles vblank map") && work.text.includes("\ntune "));

  const other = await openLab(t);
  await other.getByLabel("Open…").setInputFiles({ name: work.name, mimeType: "text/plain", buffer: work.buffer });
  await button(other, "Replace mine").click();
  const withoutIds = ({ text }) => text.replace(/^(open|sprite|tune|map \d+) \d+/gm, "").split("\n").sort().join("\n");
  assert.ok(withoutIds(await exportedAll(other, "The whole work")) === withoutIds(work));
});

test("stored work that cannot be read is left alone, and a full store is admitted", async (t) => {
  const page = await openLab(t);
  await firstRecord(page, "vblank-lab 99\n");
  await reload(page);
  await openFile(page, "corner.txt", CORNER);
  await status(page, "later version");
  assert.equal(await firstRecord(page), "vblank-lab 99\n");
  await button(page, "Replace the stored work").click();
  await saved(page);
  assert.match(await firstRecord(page), /^vblank-lab 2\n/);

  await page.evaluate(() => {
    window.realPut = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await page.locator("#easel").press("Space");
  await status(page, "storage is full");
  await page.evaluate(() => void (IDBObjectStore.prototype.put = window.realPut));
  await button(page, "Add a frame").click();
  await saved(page);
  await reload(page);
  assert.deepEqual((await indices(page)).slice(0, 7), [14, 4, 0, 4, 0, 0, 0]);
});

test("two tabs follow each other, even if one misses the other's news", async (t) => {
  const page = await openLab(t);
  const deaf = await page.context().newPage();
  await deaf.addInitScript(() => (BroadcastChannel.prototype.addEventListener = () => {}));
  await deaf.goto(page.url());
  await ready(deaf);
  await openFile(page, "first.txt", CORNER);
  await saved(page);
  await openFile(deaf, "second.txt", CORNER);
  for (const tab of [deaf, page]) {
    await tab.bringToFront();
    await until(tab, () => document.querySelectorAll("#documents label").length === 3);
    assert.match((await names(tab)).sort().join(), /^first.*,saucer,second$/);
  }
});

test("a link carries a sprite or a tune", async (t) => {
  const page = await openLab(t);
  const other = await page.context().browser().newPage();
  t.after(() => other.close());
  for (const [name, contents, format] of [["corner.txt", CORNER, "txt"], ["coin.tune", "1 @bell o5 b16 >e4 # é\n", "tune"]]) {
    await openFile(page, name, contents);
    await button(page, "Link").click();
    await other.goto(await page.getByRole("textbox", { name: "Link" }).inputValue());
    await button(page, "Cancel").click();
    await named(other, name.split(".")[0]);
    assert.deepEqual([(await exported(other, format)).text, other.url()], [contents, page.url()]);
  }
});

test("Save writes back to the opened file, and asks before anything in it is lost", async (t) => {
  const page = await openLab(t);
  // The browser's private file system gives real handles without a picker.
  const write = (text) =>
    page.evaluate(async (text) => {
      const handle = await (await navigator.storage.getDirectory()).getFileHandle("corner.txt", { create: true });
      window.showOpenFilePicker = async () => [handle];
      const stream = await handle.createWritable();
      await stream.write(text);
      await stream.close();
    }, text);
  const read = () => page.evaluate(async () => (await (await window.showOpenFilePicker())[0].getFile()).text());
  await write(CORNER);
  await page.getByLabel("Open…").click();
  await named(page, "corner");
  await stroke(page, SIZE, [2, 1]);
  await page.keyboard.press("Control+s");
  await page.getByText("Saved to corner.txt").waitFor();
  const painted = "3 2 3\n. 0\nx 4\no 14\nxx.\nx.o\n";
  assert.equal(await read(), painted);

  await write("changed elsewhere");
  await button(page, "Save").click();
  await page.getByText("another program has changed it").waitFor();
  assert.equal(await read(), "changed elsewhere");
  await button(page, "Save over it").click();
  await page.getByText("Saved to corner.txt").waitFor();
  assert.equal(await read(), painted);

  await page.evaluate(() => (window.showSaveFilePicker = undefined));
  await drop(page, "other.txt", CORNER, "body");
  await named(page, "other");
  assert.equal((await downloaded(page, () => button(page, "Save").click())).name, "other.png");
  assert.match(await notices(page), /Save makes a download/);
});

test("every control of every editor is in view on a small laptop, and within the width of a tablet and a phone", async (t) => {
  const small = { viewport: { width: 1280, height: 600 } };
  for (const [device, seesAll] of [[LAPTOP, true], [small, true], [TABLET, false], [PHONE, false]]) {
    const page = await openLab(t, device);
    for (const name of ["Sprites", "Maps", "Sound"]) {
      await editor(page, name);
      const outOfReach = await page.evaluate(([{ width }, seesAll]) => {
        const controls = [...document.querySelectorAll("button, input, select, .scroller, .desk")];
        const isOut = (control) => {
          const { x, y, right, bottom } = control.getBoundingClientRect();
          const isCovered = !control.contains(document.elementFromPoint((x + right) / 2, (y + bottom) / 2));
          return right > width || (seesAll && (bottom > innerHeight || isCovered));
        };
        const isListed = (control) => control.closest("#documents, #frames");
        return controls.filter((each) => each.checkVisibility() && !isListed(each) && isOut(each)).map((each) => each.outerHTML);
      }, [device.viewport, seesAll]);
      assert.deepEqual(outOfReach, [], `${name} at ${device.viewport.width}`);
    }
  }
});
