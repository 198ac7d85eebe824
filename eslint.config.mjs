import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build", "tests/solutions"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error" } },
  {
    files: ["web/**/*.js"],
    languageOptions: {
      globals: { ...globals.browser, createEngine: "readonly", MANIFEST: "readonly", SITE: "readonly" },
    },
  },
  { ignores: ["web/**/*.js"], languageOptions: { globals: globals.node } },
  { files: ["tests/web/*", "bench/*.mjs"], languageOptions: { globals: globals.browser } },
  // The judge is the caller of `solution`.
  { files: ["examples/**"], rules: { "no-unused-vars": ["error", { varsIgnorePattern: "solution" }] } },
];
