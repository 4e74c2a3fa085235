// For all JavaScript in the course. `npm run lint` runs it from the top folder, where these paths start.

import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/target/", "work/", "exports/", "book/book/", "book/src/generated/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    // Browsers refuse module scripts from file://.
    files: ["book/**/*.js", "common/**/*.js"],
    languageOptions: { sourceType: "script", globals: globals.browser },
  },
  {
    // Tests run in Node, but hand functions to the page.
    files: ["tests/**/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
