import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build", "tests/solutions"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error" } },
  {
    files: ["web/*.js"],
    languageOptions: {
      sourceType: "script",
      globals: { ...globals.browser, createEngine: "readonly" },
    },
  },
  { ignores: ["web/*"], languageOptions: { globals: globals.node } },
  { files: ["tests/web/*"], languageOptions: { globals: globals.browser } },
  // The judge is the caller of `solution`.
  { files: ["examples/**"], rules: { "no-unused-vars": ["error", { varsIgnorePattern: "solution" }] } },
];
