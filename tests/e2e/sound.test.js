// Sound in a real browser: what reaches the audio context's destination, and when.

import assert from "node:assert/strict";
import { test } from "node:test";
import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { DIST, click, frames, open, until } from "./harness.js";
import { watchedAudio } from "./instruments.js";

/** Taps everything that is connected to a destination, and notes every buffer that is started. */
function tappedAudio() {
  window.buffers = [];
  window.scheduled = [];
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (target) {
    if (target === window.audioContexts[0].destination) {
      connect.call(this, (window.analyser ??= this.context.createAnalyser()));
    }
    return connect.call(this, target);
  };
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (when) {
    const { length, sampleRate, duration } = this.buffer;
    const peak = this.buffer.getChannelData(0).reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
    const [first, now] = [when, this.context.currentTime].map((time) => Math.round(time * sampleRate));
    window.buffers.push({ first, now, length, duration, peak });
    window.scheduled.push({ buffer: this.buffer, when });
    start.call(this, when);
  };
}

/** Plays the scheduled buffers again offline, and gives the most that any sample comes out changed. */
async function worstSeam() {
  const scheduled = window.scheduled.slice();
  const { sampleRate } = scheduled[0].buffer;
  const context = new OfflineAudioContext(2, Math.ceil((scheduled.at(-1).when + 1) * sampleRate), sampleRate);
  const expected = new Float32Array(context.length);
  for (const { buffer, when } of scheduled) {
    expected.set(buffer.getChannelData(0), Math.round(when * sampleRate));
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(when);
  }
  const played = (await context.startRendering()).getChannelData(0);
  return played.reduce((worst, sample, index) => Math.max(worst, Math.abs(sample - expected[index])), 0);
}

function isAudible() {
  const samples = new Float32Array(2048);
  window.analyser?.getFloatTimeDomainData(samples);
  return window.audioContexts[0]?.state === "running" && samples.some((sample) => Math.abs(sample) > 0.05);
}

test("one click in level 1 starts the music", async (t) => {
  const page = await open(t, "index.html?level=1&seed=1", { init: [watchedAudio, tappedAudio] });
  await frames(page);
  assert.equal(await page.evaluate(() => window.audioContexts.length), 0);
  await click(page, 100, 100);
  await until(page, isAudible);
  await until(page, () => window.buffers.reduce((sum, buffer) => sum + buffer.duration, 0) > 2);
  await until(page, isAudible);
});

test("the jukebox plays its tune in short buffers that join on the sample", async (t) => {
  const page = await open(t, "examples/jukebox/index.html", { init: [watchedAudio, tappedAudio] });
  await click(page, 40, 30);
  await until(page, isAudible);
  await until(page, () => window.buffers.length > 40);
  const buffers = await page.evaluate(() => window.buffers);
  assert.ok(buffers.every(({ duration, peak }) => duration <= 0.12 && peak < 0.95));
  // Only a machine so busy that the last buffer had run out may leave a gap.
  const inTime = buffers
    .slice(1)
    .map((buffer, index) => ({ ...buffer, joint: buffers[index].first + buffers[index].length }))
    .filter(({ now, joint }) => now < joint);
  assert.ok(inTime.length > 0);
  for (const { first, joint } of inTime) assert.equal(first, joint);
  const seam = await page.evaluate(worstSeam);
  assert.ok(seam < 0.001, `a sample is out by ${seam}`);
});

test("a program that makes no sound downloads none", () => {
  const mentions = (example, word) => {
    const folder = path.join(DIST, "examples", example);
    return readdirSync(folder).some((file) => readFileSync(path.join(folder, file)).includes(word));
  };
  for (const word of ["AudioContext", "marimba"]) {
    assert.ok(mentions("jukebox", word));
    assert.ok(!mentions("hello", word));
  }
});
