// Finishes a folder that Trunk has built, with the code of `vblank package` (crates/vblank-site), after minifying it.
// Usage: node scripts/site/package.js FOLDER NAME [--pack]

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { isMain, minifyGlue, minifyInline } from "./files.js";
import { packPage } from "./pack.js";

const CHECKOUT = fileURLToPath(new URL("../../", import.meta.url));

/**
 * @param {string} folder
 * @param {string} name
 */
export function finish(folder, name) {
  minifyGlue(folder);
  const index = path.join(folder, "index.html");
  writeFileSync(index, minifyInline(readFileSync(index, "utf8")));
  const command = ["run", "--quiet", "--package", "vblank-site", "--", path.resolve(folder), name];
  execFileSync("cargo", command, { cwd: CHECKOUT, stdio: "inherit" });
}

if (isMain(import.meta.url)) {
  const [folder, name = "", option] = process.argv.slice(2);
  if (!/^[\w-]+$/.test(name) || name === "index" || (option && option !== "--pack") || !existsSync(path.join(folder, "index.html"))) {
    console.error("Usage: node scripts/site/package.js FOLDER NAME [--pack]");
    console.error("FOLDER holds Trunk's index.html. NAME is letters, digits and hyphens, and is not `index`.");
    process.exit(2);
  }
  if (option === "--pack") await packPage(folder);
  finish(folder, name);
}
