// One chore on a stage of few sprites, and on one of ten times as many.

import { time, wasm } from "./common.js";

/**
 * Both sides handle as many sprites in a sample, so that both samples are long enough to time.
 * @param {{chore: string, count: number, calls: number}} row
 * @returns {import("./common.js").Contenders}
 */
export function growth({ chore, count, calls }) {
  /** @param {number} scale */
  const contender = (scale) => {
    const stages = Array.from({ length: chore === "Remove" ? (calls * 10) / scale : 1 }, () => {
      return new wasm.Growth(wasm.Chore[chore], count * scale);
    });
    return () => {
      stages.forEach((stage) => stage.prepare());
      let call = 0;
      const work = () => {
        const done = stages[call++ % stages.length].work();
        if (done < count * scale) throw new Error(`${chore} counted ${done} of ${count * scale}`);
      };
      return { ms: time(work, (calls * 10) / scale) };
    };
  };
  return { few: contender(1), many: contender(10) };
}
