import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/dist/", "**/target/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  // Tests and benchmarks run in Node and hand functions to a browser.
  { languageOptions: { globals: { ...globals.node, ...globals.browser, starRustler: "readonly" } } },
];
