import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  { ignores: ["build", "tests/solutions", "tests/programs", "tests/traced", "examples/problems"] },
  js.configs.recommended,
  ...typescript.configs.recommended.map((config) => ({ ...config, files: ["**/*.ts"] })),
  { rules: { eqeqeq: "error", "prefer-const": "error" } },
  { ignores: ["web/**"], languageOptions: { globals: globals.node } },
  { files: ["tests/web/**", "bench/*.mjs"], languageOptions: { globals: globals.browser } },
  // The judge is the caller of `solution`.
  {
    files: ["examples/**"],
    rules: { "no-unused-vars": ["error", { varsIgnorePattern: "solution" }] },
  },
];
