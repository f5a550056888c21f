// Games made by the `vblank` command, which is given no Node to use. They share this checkout's target folder and
// versions, so that little is compiled twice.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { PNG } from "pngjs";
import { ROOT } from "./harness.js";

const TARGET = process.env.CARGO_TARGET_DIR ?? path.join(ROOT, "target");
export const GAMES = path.join(TARGET, "games");
export const VBLANK = path.join(TARGET, "debug/vblank");

mkdirSync(path.join(GAMES, "bin"), { recursive: true });
for (const program of ["node", "npm", "npx"]) writeFileSync(path.join(GAMES, "bin", program), "#!/bin/sh\nexit 127\n", { mode: 0o755 });
const env = { ...process.env, CARGO_TARGET_DIR: TARGET, PATH: path.join(GAMES, "bin") + path.delimiter + process.env.PATH };

export function attempt(cwd, program, ...args) {
  const { status, stdout, stderr } = spawnSync(program, args, { cwd, env, encoding: "utf8" });
  return { status, said: stdout + stderr };
}

export function succeed(...command) {
  const { status, said } = attempt(...command);
  assert.equal(status, 0, said);
  return said;
}

export function newGame(name, ...options) {
  const folder = path.join(GAMES, name);
  rmSync(folder, { recursive: true, force: true });
  succeed(GAMES, VBLANK, "new", name, ...options);
  cpSync(path.join(ROOT, "Cargo.lock"), path.join(folder, "Cargo.lock"));
  const write = (file, text) => writeFileSync(path.join(folder, file), text);
  const edit = (file, from, to) => write(file, readFileSync(path.join(folder, file), "utf8").replace(from, to));
  return { folder, write, edit };
}

/** Starts `vblank run` until the test ends. `heard` waits for its next message of some kind. */
export function run(t, folder, options, more = {}) {
  const child = spawn(VBLANK, ["run", ...options], { cwd: folder, env: { ...env, ...more }, stdio: ["ignore", "ignore", "pipe"] });
  const ended = once(child, "exit");
  t.after(() => child.kill() && ended);
  let said = "";
  child.stderr.on("data", (text) => (said += text));
  const heard = async (pattern) => {
    for (let tries = 0; !pattern.test(said); tries++) {
      assert.ok(child.exitCode === null && tries < 30_000, said);
      await sleep(20);
    }
    const found = pattern.exec(said);
    said = said.slice(found.index + found[0].length);
    return found;
  };
  return { heard };
}

/** A picture of one colour, for the platformer's sky. */
export function plainSky(hex) {
  const sky = new PNG({ width: 320, height: 200 });
  sky.data.fill(Buffer.from(`${hex}ff`, "hex"));
  return PNG.sync.write(sky);
}

/** Makes a change, waits for `back`, and reports how much longer than Cargo that took. Gives what `back` gave. */
export async function timeChange(t, heard, change, back) {
  const began = performance.now();
  change();
  const [, minutes = 0, seconds] = await heard(/Finished .* in (?:(\d+)m )?([\d.]+)s/);
  const result = await back();
  const compiling = 60 * minutes + Number(seconds);
  t.diagnostic(`Cargo took ${compiling} s, and the rest ${((performance.now() - began) / 1000 - compiling).toFixed(2)} s`);
  return result;
}
