// The picture, on any screen and in any frame.

import assert from "node:assert/strict";
import { test } from "node:test";
import { files } from "../../scripts/site/serve.js";
import { click, DIST, frames, launch, open, PHONE, pixels, running, until } from "./harness.js";
import { crossSections, openProbe, order, report, runs } from "./instruments.js";

async function assertWholeMultiple(page) {
  const { across, down } = await crossSections(page);
  const [width, height, ratio] = await page.evaluate(() => [innerWidth, innerHeight, devicePixelRatio]);
  const multiple = Math.floor(Math.min(width / 320, height / 200) * ratio);
  assert.deepEqual(runs(across), Array(320).fill(multiple), `columns at ratio ${ratio}`);
  assert.deepEqual(runs(down), Array(200).fill(multiple), `rows at ratio ${ratio}`);
}

/** A row's height is the light it gives off: a green row's share of each device pixel, added up. */
function assertEven(greens, count) {
  const sums = [];
  const size = greens.length / count;
  const first = greens[Math.floor(size / 2)] > 128 ? 0 : 1;
  for (let row = first + 2; row < count - 1; row += 2) {
    const around = greens.slice(Math.round((row - 0.5) * size), Math.round((row + 1.5) * size));
    sums.push(around.reduce((sum, green) => sum + green / 255, 0));
  }
  const spread = Math.max(...sums) - Math.min(...sums);
  assert.ok(spread < 0.4, `sizes differ by ${spread} device pixels`);
  assert.ok(Math.max(...greens) > 240 && Math.min(...greens) < 15, "the picture is blurred");
}

/** The window's size, the canvas's box, and whether the page can be scrolled. */
function layout(page) {
  return page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    const box = document.querySelector("canvas").getBoundingClientRect();
    const corners = [[box.left + 1, box.top + 1], [box.right - 1, box.bottom - 1], [box.left + 1, box.bottom - 1]];
    return {
      box: box.toJSON(),
      scrolls: scrollWidth > innerWidth || scrollHeight > innerHeight,
      uncovered: corners.every((corner) => document.elementFromPoint(...corner)?.id === "screen"),
    };
  });
}

test("pixels are sharp and of one size at every pixel ratio", async (t) => {
  for (const deviceScaleFactor of [1, 1.1, 1.25, 1.5, 2.625, 3]) {
    const page = await openProbe(t, { deviceScaleFactor, viewport: { width: 683, height: 451 } });
    await assertWholeMultiple(page);
    await page.close();
  }
});

test("pixels are sharp and of one size at a ratio that the system sets", async (t) => {
  const browser = await launch(["--force-device-scale-factor=1.3333333", "--window-size=801,701"]);
  try {
    await t.test("four thirds", async (t) => assertWholeMultiple(await openProbe(t, { browser, viewport: null })));
  } finally {
    await browser.close();
  }
});

test("pixels stay sharp when the zoom is changed in play", async (t) => {
  const page = await openProbe(t, { viewport: null });
  const session = await page.context().newCDPSession(page);
  for (const deviceScaleFactor of [1, 1.25, 1.5]) {
    const metrics = { width: 700, height: 500, deviceScaleFactor, mobile: false };
    await session.send("Emulation.setDeviceMetricsOverride", metrics);
    await frames(page);
    const { box } = await layout(page);
    const multiple = Math.floor((700 * deviceScaleFactor) / 320);
    assert.equal(Math.round(box.width * deviceScaleFactor * 10), 3200 * multiple);
  }
});

test("the 4:3 monitor fills the window with even rows, and the pointer stays right", async (t) => {
  const page = await openProbe(t, { viewport: { width: 1000, height: 690 } });
  await order(page, "monitor");
  const { across, down } = await crossSections(page);
  assert.deepEqual([across.length, down.length], [920, 690]);
  assertEven(down, 200);
  assertEven(across, 320);
  const targets = [[0, 0], [319, 199], [77, 151]];
  for (const target of targets) {
    await click(page, ...target);
    await frames(page);
  }
  assert.deepEqual((await report(page)).presses, targets);
});

test("scanlines darken part of every row", async (t) => {
  const page = await openProbe(t, { viewport: { width: 800, height: 600 } });
  await order(page, "scanlines");
  const { down } = await crossSections(page);
  const lit = down.filter((green) => green > 0);
  assert.equal(lit.filter((green) => green === 255).length, 200);
  assert.equal(lit.filter((green) => green < 200).length, 100);
});

test("a small screen gets an even fit instead of a wasteful whole multiple", async (t) => {
  const page = await openProbe(t, { viewport: { width: 640, height: 360 } });
  const { across, down } = await crossSections(page);
  assert.deepEqual([across.length, down.length], [576, 360]);
  const { box } = await layout(page);
  assert.deepEqual([box.x, box.y], [32, 0]);
});

test("an upright phone is filled from side to side, evenly, and the game learns how large a finger is", async (t) => {
  const page = await openProbe(t, { ...PHONE, viewport: { width: 390, height: 844 } });
  const { across, down } = await crossSections(page);
  assert.deepEqual([across.length, down.length], [1170, 731]);
  assertEven(across, 320);
  assertEven(down, 200);
  const { fingerSize, touchScreen } = await report(page);
  assert.deepEqual([fingerSize, touchScreen], [37, true]);
  await page.setViewportSize({ width: 844, height: 390 });
  assert.equal((await report(page)).fingerSize, 27);
});

test("small windows and frames show all of the picture, with no scroll bars", async (t) => {
  const game = files(DIST);
  const site = (request, response) => {
    if (request.url !== "/host") return game(request, response);
    response.writeHead(200, { "content-type": "text/html" });
    response.end(`<link rel="icon" href="data:,"><iframe src="index.html" style="border: 0"></iframe>`);
  };
  const page = await open(t, "index.html");
  const host = await open(t, "host", { site, wait: false, viewport: { width: 700, height: 700 } });
  const frame = host.frames()[1];
  await running(frame);
  for (const [width, height] of [[320, 200], [640, 360], [360, 640], [240, 180]]) {
    await page.setViewportSize({ width, height });
    await host.locator("iframe").evaluate((iframe, size) => Object.assign(iframe, size), { width, height });
    for (const view of [page, frame]) {
      await frames(view);
      const { box, scrolls, uncovered } = await layout(view);
      const where = `${width}x${height}: ${JSON.stringify(box)}`;
      assert.ok(box.left >= 0 && box.top >= 0 && box.right <= width && box.bottom <= height, where);
      assert.ok(box.width >= 0.75 * Math.min(width, 1.6 * height), where);
      assert.ok(Math.abs(box.width / box.height - 1.6) < 0.01, where);
      assert.deepEqual({ scrolls, uncovered }, { scrolls: false, uncovered: true }, where);
    }
  }
});

test("the picture keeps out of a phone's notch", async (t) => {
  const page = await open(t, "index.html", { ...PHONE, viewport: { width: 640, height: 360 } });
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 60, right: 60, bottom: 20 } });
  await frames(page);
  const { box } = await layout(page);
  assert.ok(box.left >= 60 && box.right <= 580 && box.bottom <= 340, JSON.stringify(box));
});

test("the frame after wasm memory grows is right", async (t) => {
  const page = await openProbe(t);
  await frames(page);
  const before = await pixels(page);
  await page.evaluate(() => {
    window.memory.grow(100);
    document.querySelector("canvas").getContext("2d").clearRect(0, 0, 320, 200);
  });
  await frames(page, 1);
  assert.deepEqual([...before.data.subarray(0, 8)], [255, 0, 0, 255, 0, 255, 0, 255]);
  assert.ok((await pixels(page)).data.equals(before.data));
});

test("the full screen button works", async (t) => {
  const page = await open(t, "index.html");
  await page.getByRole("button", { name: "Full screen" }).click();
  await until(page, () => document.fullscreenElement?.contains(document.querySelector("canvas")));
});

test("with no Fullscreen API there is no dead button, and the picture still fills the window", async (t) => {
  const init = () => {
    delete Element.prototype.requestFullscreen;
    delete Document.prototype.fullscreenEnabled;
  };
  const page = await open(t, "index.html", { init, ...PHONE });
  await frames(page);
  assert.ok(await page.getByRole("link", { name: "Controls" }).isVisible());
  assert.ok(!(await page.getByText("Full screen").isVisible()));
  assert.equal(Math.round((await layout(page)).box.width), 360);

  const probe = await openProbe(t, { init });
  await order(probe, "fullscreen");
  const { canFullscreen, fullscreen } = await report(probe);
  assert.deepEqual({ canFullscreen, fullscreen }, { canFullscreen: false, fullscreen: false });
});
