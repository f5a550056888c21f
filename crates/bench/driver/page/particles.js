// Few trails of particles, and ten times as many.

import { time, wasm } from "./common.js";

/** @returns {import("./common.js").Contenders} */
export function trails() {
  const [few, many] = [new wasm.Trails(50), new wasm.Trails(500)];
  // By then as many bursts end in each tick as begin.
  time(() => (few.emit(), many.emit()), 50);
  return {
    few: () => ({ ms: time(() => few.emit(), 100) }),
    many: () => ({ ms: time(() => many.emit(), 10) }),
    drawn: () => ({ ms: time(() => few.draw(), 10) }),
  };
}
