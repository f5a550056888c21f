// Small helpers shared by the tools that assemble the site.

import { readdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync, transformSync } from "esbuild";

/**
 * Whether the module at `url` is the program that Node was asked to run.
 * @param {string} url
 */
export function isMain(url) {
  return process.argv[1] !== undefined && realpathSync(process.argv[1]) === fileURLToPath(url);
}

/** @param {string} text */
export function escapeHtml(text) {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/**
 * Replaces each `{{name}}` in a template. The values go in as they are: escape them first.
 * @param {string} template
 * @param {Record<string, string>} values
 */
export function fill(template, values) {
  return template.replace(/\{\{(\w+)\}\}/g, (_, name) => values[name]);
}

/**
 * @param {string} code
 * @param {"js" | "css"} loader
 * @param {"esm"} [format] lets the names at the top of a module be shortened too
 */
export function minify(code, loader = "js", format = undefined) {
  return transformSync(code, { loader, minify: true, format }).code.trim();
}

/**
 * Minifies the script that wasm-bindgen wrote for each module in a folder.
 * @param {string} folder
 */
export function minifyGlue(folder) {
  for (const module of readdirSync(folder).filter((file) => file.endsWith("_bg.wasm"))) {
    const glue = path.join(folder, module.replace(/_bg\.wasm$/, ".js"));
    writeFileSync(glue, minify(readFileSync(glue, "utf8"), "js", "esm"));
  }
}

/**
 * Minifies the styles and scripts written inside a page.
 * @param {string} html
 */
export function minifyInline(html) {
  return html.replace(
    /(<(script|style)( type="?module"?)?>)(.*?)(?=<\/\2>)/gs,
    (_, tag, name, isModule, code) => tag + minify(code, name === "style" ? "css" : "js", isModule && "esm"),
  );
}

/**
 * Brings what a page's inline modules import from `folder` inside them.
 * @param {string} html
 * @param {string} folder
 */
export function bundleInline(html, folder) {
  const resolveDir = realpathSync(folder);
  return html.replace(/(<script type="?module"?>)(.*?)(?=<\/script>)/gs, (_, tag, contents) => {
    const built = buildSync({ stdin: { contents, resolveDir }, bundle: true, format: "esm", minify: true, write: false });
    return tag + built.outputFiles[0].text;
  });
}
