import js from "@eslint/js";
import globals from "globals";

// These are plain scripts that are joined into one. Each names what it takes from the others.
export default [
  js.configs.recommended,
  { languageOptions: { sourceType: "script", globals: globals.browser } },
  // These run in Node, and hand some of their functions to the page.
  { files: ["tests/browser/*.js", "benches/*.js"], languageOptions: { sourceType: "commonjs", globals: globals.node } },
];
