// Holds the gzipped download of the built pages to their limits. It counts every file in a page's folder
// but those that the page never asks for.

import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const PAGES = [
  { folder: "dist", limit: 300_000, unrequested: ["star-rustler.html", "star-rustler-itch.zip"] },
  { folder: "dist/examples/hello", limit: 45_000, unrequested: ["picture.png"] },
];

for (const { folder, limit, unrequested } of PAGES) {
  let total = 0;
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (!entry.isFile() || unrequested.includes(entry.name)) continue;
    const size = gzipSync(readFileSync(`${folder}/${entry.name}`)).length;
    console.log(String(size).padStart(8), entry.name);
    total += size;
  }
  console.log(String(total).padStart(8), `bytes gzipped in ${folder}: ${total > limit ? "OVER" : "within"} ${limit}\n`);
  if (total > limit) process.exitCode = 1;
}
