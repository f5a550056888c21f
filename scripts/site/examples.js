// Writes a page for each of the engine's examples, and the gallery that lists them.
// Usage: node scripts/site/examples.js list | pages NAME...

import { isUtf8 } from "node:buffer";
import { copyFileSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { posix } from "node:path";
import { bundleInline, escapeHtml, fill, minifyGlue, minifyInline } from "./files.js";

const SOURCES = "crates/vblank/examples";
/** The game of `vblank new --template platformer`, which is listed last. */
const TEMPLATE = { name: "platformer-template", folder: "crates/vblank-cli/templates/platformer" };
const SITE = "dist/examples";
/** The gallery starts with these, simplest first. The rest follow by name. */
const FIRST = ["hello", "three-sprites", "bounce"];

/** @param {string} file */
const read = (file) => readFileSync(file, "utf8");

/** @param {string} file as the gallery names it */
function source(file) {
  const [folder, ...rest] = file.split("/");
  return folder === TEMPLATE.name ? posix.join(TEMPLATE.folder, "src", ...rest) : `${SOURCES}/${file}`;
}

/** @param {string} name */
const mainFile = (name) => [`${name}.rs`, `${name}/main.rs`].find((file) => existsSync(source(file)));

function exampleNames() {
  const names = readdirSync(SOURCES).map((entry) => entry.replace(/\.rs$/, ""));
  return [...new Set([...FIRST, ...names.sort(), TEMPLATE.name])].filter(mainFile);
}

/**
 * The paragraph that opens an example's source, as HTML.
 * @param {string} name
 */
function description(name) {
  const paragraph = /^(\/\/! .*\n)+/m.exec(read(source(String(mainFile(name)))));
  if (!paragraph) throw new Error(`The example ${name} does not start with a //! description.`);
  return escapeHtml(paragraph[0].replaceAll("//! ", "").replaceAll("\n", " ").trim());
}

/**
 * An example's Rust files, the main one first, and then the files that they include.
 * @param {string} name
 */
function sourceFiles(name) {
  const folder = source(name);
  const others = existsSync(folder) ? readdirSync(folder).map((file) => `${name}/${file}`) : [];
  const rust = [String(mainFile(name)), ...others.filter((file) => file.endsWith(".rs"))];
  const included = rust.flatMap((file) =>
    [...read(source(file)).matchAll(/include_(?:str|bytes)!\(\s*"([^"]+)"/g)].map((match) =>
      posix.join(posix.dirname(file), match[1]),
    ),
  );
  return [...new Set([...rust, ...included])];
}

/**
 * A button, and the listing that it lays over the gallery, so that no card moves. A binary file is a download.
 * @param {string} file
 * @param {string} id
 */
function listing(file, id) {
  const [bytes, name] = [readFileSync(source(file)), escapeHtml(file)];
  if (bytes.includes(0) || !isUtf8(bytes)) {
    const address = `data:application/octet-stream;base64,${bytes.toString("base64")}`;
    return `<a download="${posix.basename(name)}" href="${address}">${name}, ${bytes.length} bytes</a>`;
  }
  const code = escapeHtml(bytes.toString().trimEnd());
  const coloured = file.endsWith(".rs") ? code.replace(/^ *\/\/.*/gm, "<i>$&</i>") : code;
  return `<button popovertarget="${id}">${name}, ${code.split("\n").length} lines</button>
<section popover id="${id}"><header>${name}<button popovertarget="${id}" popovertargetaction="hide">Close</button></header>
<pre tabindex="0" autofocus><code>${coloured}</code></pre></section>`;
}

/** @param {string} name */
function writePage(name) {
  const folder = `${SITE}/${name}`;
  minifyGlue(folder);
  const page = fill(read("www/example.html"), {
    name: escapeHtml(name),
    description: description(name),
    loading: read("crates/vblank-site/page/loading.js"),
  });
  writeFileSync(`${folder}/index.html`, bundleInline(minifyInline(page), folder));
  rmSync(`${folder}/main.js`);
  const picture =
    name === TEMPLATE.name ? `${TEMPLATE.folder}/tests/pictures/first-steps.png` : `${SOURCES}/pictures/${name}.png`;
  if (existsSync(picture)) copyFileSync(picture, `${folder}/picture.png`);
}

/** @param {string} name */
function card(name) {
  const id = escapeHtml(name);
  const picture = existsSync(`${SITE}/${name}/picture.png`) ? `<img src="${id}/picture.png" alt="">` : "";
  const listings = sourceFiles(name).map((file, number) => listing(file, `${id}-file-${number}`));
  return `<article id="${id}"><a href="${id}/index.html">${picture}<h2>${id}</h2></a>
<p>${description(name).replace(/`(.*?)`/g, "<code>$1</code>")}</p><nav>${listings.join("")}</nav></article>`;
}

const [command, ...names] = process.argv.slice(2);
if (command === "list") {
  console.log(exampleNames().join("\n"));
} else {
  names.forEach(writePage);
  const built = exampleNames().filter((name) => existsSync(`${SITE}/${name}/index.html`));
  writeFileSync(`${SITE}/index.html`, fill(read("www/gallery.html"), { cards: built.map(card).join("\n") }));
}
