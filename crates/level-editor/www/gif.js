// The game loads this only when a player asks for a GIF.

import { download } from "./download.js";
import start, { bestCatchGif } from "./main.js";

/** @param {string} link */
export async function saveBestCatch(link) {
  await start();
  download("star-rustler-catch.gif", bestCatchGif(link), "image/gif");
}
