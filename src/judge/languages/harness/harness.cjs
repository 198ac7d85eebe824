// Runs the file named by the first argument as a JavaScript function solution.
"use strict";
const fs = require("fs");
const vm = require("vm");

const path = process.argv[2];
let loading = true;
let skipped = false;
/** @type {(...values: unknown[]) => unknown} */
let solution = () => undefined;

/**
 * Stands in for the solution, so that a leftover call at the top level leaves its globals fresh.
 * @param {unknown[]} values
 * @returns {unknown}
 */
function guard(...values) {
  skipped = skipped || loading;
  return loading ? 0 : solution(...values);
}

/** Every way of defining `solution` becomes an assignment to this global. */
Object.defineProperty(globalThis, "solution", {
  configurable: true,
  get: () => guard,
  set: (value) => {
    if (value !== guard) solution = value;
  },
});

console.log = () => {}; // thrown away, so it should cost no time

const source = fs
  .readFileSync(path, "utf8")
  .replace(/^#!/, "//")
  .replace(/^export (default )?(?=function|const|let|var)/gm, "")
  .replace(/^[ \t]*(const|let|var)(?=\s+solution\s*=)/m, ";");
/** @type {{ restore?: (real: unknown) => void }} */
const binding = {};
const handOver =
  "globalThis.solution = solution; solution = globalThis.solution;" +
  "cardgameBinding.restore = (real) => { solution = real; };\n";
const options = { filename: path, lineOffset: -1 };
const parameters = ["require", "module", "exports", "__filename", "__dirname", "cardgameBinding"];
try {
  const load = vm.compileFunction(handOver + source, parameters, options);
  load(require, { exports: {} }, {}, path, __dirname, binding);
} catch (error) {
  if (!skipped) throw error; // after a skipped call, what checks its result is bound to fail
}
loading = false;
// A solution that calls itself should not go through the guard.
const real = solution;
Object.defineProperty(globalThis, "solution", { value: real, writable: true });
binding.restore?.(real);

const fields = fs.readFileSync("arguments.txt", "utf8").trim().split("\n");
const answer = guard(
  ...fields.map((line) => {
    const [kind, ...words] = line.split(" ");
    return kind === "list" ? words.map(Number) : Number(words[0]);
  }),
);
const quoted = typeof answer === "string" || typeof answer === "object";
fs.writeFileSync("answer.txt", quoted ? JSON.stringify(answer) : String(answer));
process.exit(0);
