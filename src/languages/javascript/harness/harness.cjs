// Runs the file named by the first argument as a JavaScript function solution.
// While the file loads, `solution` is a guard that skips any leftover call, so globals stay fresh.
"use strict";
const fs = require("fs");
const vm = require("vm");

const path = process.argv[2];
const source = fs.readFileSync(path, "utf8").replace(/^#!/, "//");
const values = fs
  .readFileSync("arguments.txt", "utf8")
  .trim()
  .split("\n")
  .map((line) => {
    const [kind, ...words] = line.split(" ");
    return kind === "list" ? words.map(Number) : Number(words[0]);
  });

let loading = true;
let skipped = false;
/** What the loaded file talks to. */
const cardgame = {
  /** @type {any} */
  real: undefined,
  /** @type {(name: string) => any} Gives a top-level variable of the file. */
  look: () => undefined,
  /** @param {unknown[]} given */
  guard(...given) {
    skipped ||= loading;
    return loading ? 0 : cardgame.real(...given);
  },
};
// A declared function exists before the first line runs.
const prologue =
  "cardgame.look = (name) => { try { return eval(name); } catch {} };" +
  "if (cardgame.look('solution')) { cardgame.real = solution; solution = cardgame.guard; }";

/** @param {string} text */
function parses(text) {
  try {
    return Boolean(vm.compileFunction(text));
  } catch {
    return false;
  }
}

/**
 * Puts the guard into a top-level `solution = ...`. The parser tells which one is top-level: the
 * text before it is a whole script, and does not end in a comment.
 */
function withGuardedAssignment() {
  for (const { 0: found, index } of source.matchAll(/(\b(const|let|var)\s+)?\bsolution\s*=(?![=>])/g)) {
    const before = source.slice(0, index);
    if (!parses(before) || parses(before + "@")) continue;
    return `${before}${found} cardgame.guard, {} = cardgame.real =${source.slice(index + found.length)}`;
  }
  return source;
}

/** @returns {Promise<any>} What the file exports. */
async function load() {
  if (path.endsWith(".mjs")) {
    const text = `${prologue}${source}\n//# sourceURL=${path}`;
    return import("data:text/javascript," + encodeURIComponent(text));
  }
  const strict = parses(source + "\n;with (0);") ? "" : '"use strict";';
  const module = { exports: {} };
  vm.compileFunction(
    `${strict}${prologue}\n${withGuardedAssignment()}`,
    ["require", "module", "exports", "__filename", "__dirname"],
    { filename: path, lineOffset: -1 },
  )(require, module, module.exports, path, __dirname);
  return module.exports;
}

/** @param {unknown} candidate */
function fits(candidate) {
  if (typeof candidate !== "function") return false;
  const hasOptional = /^[^)]*\([^)]*(=|\.\.\.)/.test(String(candidate));
  return candidate.length === values.length || (candidate.length < values.length && hasOptional);
}

/** @returns {Promise<string>} */
async function result() {
  const exported = await load().catch((error) => {
    // After a skipped call, what checks its result is bound to fail.
    const mayBeFunction = cardgame.real ? fits(cardgame.real) : /\bsolution\s*=/.test(source);
    if (!skipped && mayBeFunction) throw error;
  });
  loading = false;
  const named = cardgame.look("solution");
  const candidates = [named === cardgame.guard ? cardgame.real : named, exported?.solution, exported?.default, exported];
  const solution = candidates.find(fits);
  if (!solution) {
    const names = [...source.matchAll(/\b(?:function|const|let|var)\s+([\w$]+)/g)].map((found) => found[1]);
    return `no function ${names.filter((name) => fits(cardgame.look(name))).pop() ?? ""}`;
  }
  const answer = solution(...values);
  return typeof answer === "string" || typeof answer === "object" ? JSON.stringify(answer) : String(answer);
}

const exit = process.exit.bind(process);
process.exit = (code) => {
  if (!loading) exit(code);
  skipped = true;
  throw new Error("The file ends here.");
};
// What is thrown away should cost no time, and a leftover call has printed no real result.
const log = console.log;
const shows = Boolean(process.env.CARDGAME_SHOW);
console.log = (...shown) => {
  if (shows && !loading) log(...shown);
};
Object.assign(globalThis, { cardgame });
module.exports = result().then((written) => {
  fs.writeFileSync("answer.txt", written);
  exit(0);
});
