// A display of the test's own, for programs that Playwright cannot drive: real clicks and keys, and its pixels.

import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";

/** Asks until the answer is true, and gives it. */
export async function eventually(what, ask, seconds = 60) {
  for (const deadline = Date.now() + seconds * 1000; Date.now() < deadline; await sleep(15)) {
    const answer = await ask();
    if (answer) return answer;
  }
  assert.fail(`waited ${seconds} s for ${what}`);
}

/** Starts Xvfb. It, what is launched on it and its scratch `folder` all go when the test ends. */
export async function openDisplay(t) {
  const folder = await mkdtemp(path.join(tmpdir(), "vblank-x11-"));
  const options = ["-displayfd", "1", "-screen", "0", "1000x700x24", "-nolisten", "tcp", "-noreset", "-fbdir", folder];
  const server = spawn("Xvfb", options, { stdio: ["ignore", "pipe", "ignore"] });
  const children = [server];
  t.after(async () => {
    for (const child of children.reverse()) {
      if (child.kill()) await once(child, "exit");
    }
    await rm(folder, { recursive: true, maxRetries: 5 });
  });
  const [number] = await once(server.stdout, "data");
  const env = { PATH: process.env.PATH, HOME: folder, DISPLAY: `:${String(number).trim()}` };
  const xdotool = async (...words) => (await promisify(execFile)("xdotool", words.map(String), { env })).stdout.trim();
  const find = (title) => xdotool("search", "--onlyvisible", "--name", title).catch(() => "");
  return {
    name: env.DISPLAY,
    folder,
    xdotool,
    find,
    launch(program, words = [], more = {}) {
      children.push(spawn(program, words, { cwd: folder, env: { ...env, ...more } }));
      return children.at(-1);
    },
    /** Waits for a window, and gives it the keys: there is no window manager to do so. */
    async focus(title) {
      const [window] = (await eventually(`the window ${title}`, () => find(title))).split("\n");
      await xdotool("windowfocus", "--sync", window);
      return window;
    },
    click: (x, y) => xdotool("mousemove", Math.round(x), Math.round(y), "click", 1),
    /** Gives a function from a pixel's place to its red, green and blue. */
    async screenshot() {
      const dump = await readFile(path.join(folder, "Xvfb_screen0"));
      const [header, stride, colours] = [0, 48, 76].map((offset) => dump.readUInt32BE(offset));
      const start = header + 12 * colours;
      return (x, y) => [2, 1, 0].map((channel) => dump[start + y * stride + 4 * x + channel]);
    },
  };
}

/** Enough of Playwright's page for player.js, from a way to evaluate the text of an expression. */
export function pageFrom(evaluateText) {
  const evaluate = (code, argument) =>
    evaluateText(typeof code === "string" ? code : `(${code})(${JSON.stringify(argument)})`);
  return { evaluate, waitForFunction: (code, argument) => eventually(code, () => evaluate(code, argument)) };
}
