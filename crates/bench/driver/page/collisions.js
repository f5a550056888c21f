// A crowd of discs, on the stage and by the classic method.

import { time, wasm } from "./common.js";

/** @typedef {import("./common.js").Contenders} Contenders */

/**
 * @param {number[]} disc
 * @returns {Contenders}
 */
export function collisions(disc) {
  const crowd = new wasm.Crowd(1024, 768, 1000, disc);
  const [few, many] = [new wasm.Crowd(724, 543, 500, disc), new wasm.Crowd(2290, 1717, 5000, disc)];
  const covered = 1000 * disc.filter((pixel) => pixel !== 0).length;
  const swept = () => {
    const ms = time(() => (crowd.step(), crowd.draw()), 40);
    if (crowd.coverage().some((/** @type {number} */ count) => count !== covered)) {
      throw new Error(`the crowds cover ${crowd.coverage()} pixels, not ${covered}`);
    }
    return { ms };
  };
  return {
    swept,
    drawn: () => ({ ms: time(() => crowd.draw(), 40) }),
    classic: () => ({ ms: time(() => crowd.classic(), 10) }),
    few: () => ({ ms: time(() => few.step(), 100) }),
    many: () => ({ ms: time(() => many.step(), 10) }),
  };
}
