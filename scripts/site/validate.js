// Fails if any wasm module in a folder is damaged.
// Usage: node scripts/site/validate.js FOLDER

import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";

const folder = process.argv[2];
for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
  const file = path.join(folder, name);
  if (name.endsWith(".wasm") && !WebAssembly.validate(readFileSync(file))) {
    console.error(`error: ${file} is not a whole module. Is the disk full?`);
    process.exitCode = 1;
  }
}
