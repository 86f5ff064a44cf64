import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-shadow": "error", "prefer-const": "error" } },
  { files: ["platforms/*/site/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["platforms/web/readers/*.js"], languageOptions: { globals: globals.worker } },
  {
    files: ["platforms/web/site/start.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
  },
  // Tests run in Node, and hand functions to the page.
  {
    files: ["{tests,bench,tools}/**/*.{js,mjs}"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
