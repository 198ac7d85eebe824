// Runs the file named by the first argument as a JavaScript function solution.
// While the file loads, `solution` is a guard that skips any leftover call, so globals stay fresh.
"use strict";
const fs = require("fs");
const vm = require("vm");

const NAME = "solution";
const RENAMED = "solution$";

const path = process.argv[2];
const written = fs.readFileSync(path, "utf8");
const source = written.startsWith("#!") ? `//${written.slice(2)}` : written;
/** @type {unknown[]} */
const values = JSON.parse(fs.readFileSync("arguments.txt", "utf8"));

let loading = true;
let skipped = false;
/** What the loaded file talks to. */
const cardgame = {
  /** @type {any} What the file has declared or assigned as `solution`. */
  real: undefined,
  /** @type {(expression: string) => any} Evaluates it at the top level of the file. */
  look: () => undefined,
  /** @param {unknown[]} given */
  guard(...given) {
    skipped ||= loading;
    return loading ? 0 : real()(...given);
  },
};
const real = () => cardgame.real ?? cardgame.look(RENAMED);
// A declared function exists before the first line runs.
const prologue =
  "cardgame.look = function () { try { return eval(arguments[0]); } catch {} };" +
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
 * Renames a top-level variable `solution` where it is declared, so that each use of it reaches the
 * global guard. The parser tells which mention that is: a second declaration clashes with it.
 */
function withVariableRenamed() {
  for (let at = source.indexOf(NAME); at >= 0; at = source.indexOf(NAME, at + 1)) {
    const rest = source.slice(at + NAME.length);
    // A declared function needs no other name, and a name in braces is a key as well.
    if ("(}".includes(rest.trimStart()[0])) continue;
    const renamed = source.slice(0, at) + RENAMED + rest;
    if (!parses(`let ${RENAMED};${renamed}`) && parses(`let ${NAME};${renamed}`)) return renamed;
  }
  return source;
}

function guardGlobal() {
  Object.defineProperty(globalThis, NAME, {
    configurable: true,
    get: () => (loading && typeof real() === "function" ? cardgame.guard : real()),
    set(value) {
      cardgame.real = value;
    },
  });
}

/** @returns {Promise<any>} What the file exports. */
async function load() {
  if (path.endsWith(".mjs")) {
    const text = `${prologue}${source}\n//# sourceURL=${path}`;
    return import("data:text/javascript," + encodeURIComponent(text));
  }
  const strict = parses(source + "\n;with (0);") ? "" : '"use strict";';
  const text = withVariableRenamed();
  // Sloppy code may assign it with no declaration.
  if (text !== source || !strict) guardGlobal();
  const module = { exports: {} };
  vm.compileFunction(
    `${strict}${prologue}\n${text}`,
    ["require", "module", "exports", "__filename", "__dirname"],
    { filename: path, lineOffset: -1 },
  )(require, module, module.exports, path, __dirname);
  return module.exports;
}

/** Takes the guards away, since a recursive `solution` would pay for them on each call. */
function finishLoading() {
  loading = false;
  Object.defineProperty(globalThis, NAME, { value: real(), writable: true, configurable: true });
  cardgame.look("if (solution === cardgame.guard) solution = cardgame.real");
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
    const mayBeFunction = real() ? fits(real()) : /\bsolution\s*=/.test(source);
    if (!skipped && mayBeFunction) throw error;
  });
  finishLoading();
  const candidates = [cardgame.look(NAME), exported?.solution, exported?.default, exported];
  const solution = candidates.find(fits);
  if (!solution) {
    const declarations = source.matchAll(/\b(?:function|const|let|var)\s+([\w$]+)/g);
    const names = new Set(Array.from(declarations, ([, name]) => name));
    return ["no function", ...[...names].filter((name) => fits(cardgame.look(name)))].join(" ");
  }
  return asText(solution(...values));
}

/**
 * JSON.stringify would refuse a BigInt, and make NaN and a hole both null.
 * @param {unknown} value
 * @returns {string}
 */
function asText(value) {
  if (Array.isArray(value)) return `[${Array.from(value, asText)}]`;
  const isQuoted = typeof value === "string" || typeof value === "object";
  return isQuoted ? JSON.stringify(value) : String(value);
}

const exit = process.exit.bind(process);
process.exit = (code) => {
  if (!loading) exit(code);
  skipped = true;
  throw new Error("The file ends here.");
};
// What is thrown away should cost no time, and what follows a skipped call is no real result.
const log = console.log;
const shows = Boolean(process.env.CARDGAME_SHOW);
console.log = (...shown) => {
  if (shows && !(loading && skipped)) log(...shown);
};
Object.assign(globalThis, { cardgame });
result().then((answer) => {
  fs.writeFileSync("answer.txt", answer);
  exit(0);
});
