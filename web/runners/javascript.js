// The worker that runs JavaScript, with the parts of Node that a solution uses.
import { parse } from "acorn";
import harness from "../../src/languages/javascript/harness/harness.cjs";
import { Exit, Node } from "./node.js";
import { serve } from "./serve.js";

const PATH = "/box/solution.js";
const PARAMETERS = ["require", "module", "exports", "__filename", "__dirname"];
const AsyncFunction = /** @type {FunctionConstructor} */ ((async () => {}).constructor);
const builtIns = [Object, Array, String, Number, Map, Set, Function]
  .flatMap((type) => [type, type.prototype])
  .concat(globalThis, Math, JSON)
  .map((object) => ({ object, fresh: Object.getOwnPropertyDescriptors(object) }));
let source = "";
let isModule = false;
/** @type {Node | undefined} */
let node;

/**
 * A module as a script with the same lines, since this frame may import nothing.
 * @param {string} text
 * @param {import("acorn").Program} tree
 */
function asScript(text, tree) {
  let script = text;
  for (const statement of [...tree.body].reverse()) {
    let { end } = statement;
    let replacement = "";
    if (statement.type === "ImportDeclaration") {
      const module = `require(${statement.source.raw})`;
      replacement = statement.specifiers
        .map((one) => `const ${one.local.name} = ${module}${one.type === "ImportSpecifier" ? `.${text.slice(one.imported.start, one.imported.end)}` : ""};`)
        .join("");
    } else if (statement.type === "ExportNamedDeclaration") {
      end = statement.declaration?.start ?? end;
    } else if (statement.type === "ExportDefaultDeclaration") {
      end = statement.start + (/^export\s+default/.exec(text.slice(statement.start))?.[0].length ?? 0);
      const isDeclared = statement.declaration.type.endsWith("Declaration") && "id" in statement.declaration && statement.declaration.id;
      replacement = isDeclared ? "" : ";exports.default =";
    } else {
      continue;
    }
    script = script.slice(0, statement.start) + replacement + text.slice(statement.start, end).replace(/[^\n]/g, "") + script.slice(end);
  }
  return `"use strict";${script}`;
}

/**
 * @param {BuildRequest} request
 * @returns {Build}
 */
function build({ source: text }) {
  const errors = [];
  for (const sourceType of /** @type {const} */ (["script", "module"])) {
    try {
      isModule = sourceType === "module";
      const options = { ecmaVersion: /** @type {const} */ ("latest"), sourceType, allowReturnOutsideFunction: !isModule };
      /** @type {import("acorn").Token[]} */
      const tokens = [];
      parse(text, { ...options, onToken: tokens });
      const imports = tokens.filter(({ type }, index) => type.keyword === "import" && tokens[index + 1].type.label === "(");
      const plain = imports.reduceRight((rest, { start, end }) => `${rest.slice(0, start)}require.later${rest.slice(end)}`, text.replace(/^#!/, "//"));
      source = isModule ? asScript(plain, parse(plain, options)) : plain;
      return { file_name: PATH, errors: "", notes: [], program: true, function: true, lenses: ["prints"] };
    } catch (fault) {
      errors.push(/** @type {SyntaxError & { pos: number, loc: { line: number } }} */ (fault));
    }
  }
  const [furthest] = errors.sort((a, b) => b.pos - a.pos);
  return { file_name: PATH, errors: `${PATH}:${furthest.loc.line}\n${furthest}\n`, notes: [], program: false, function: false, lenses: [] };
}

/**
 * @param {string} text
 * @param {string[]} parameters
 * @param {{ filename?: string, lineOffset?: number }} options
 */
function compileFunction(text, parameters = [], { filename = "", lineOffset = 0 } = {}) {
  // The constructor puts two lines in front. The name carries the correction to whoever reads a stack.
  const named = `${text}\n//# sourceURL=${filename.replaceAll("/", "_")}~${2 - lineOffset}`;
  return new (isModule && filename === PATH && lineOffset === 0 ? AsyncFunction : Function)(...parameters, named);
}

/** Undoes a deal's new globals and patches. False if some stay, and a new worker is needed. */
function restoreBuiltIns() {
  return builtIns.every(({ object, fresh }) =>
    [...Object.getOwnPropertyNames(object), ...Object.keys(fresh)].every((name) => {
      if (!Object.hasOwn(fresh, name)) return Reflect.deleteProperty(object, name);
      const now = Object.getOwnPropertyDescriptor(object, name);
      return (now && Object.is(now.value, fresh[name].value) && now.get === fresh[name].get) || Reflect.defineProperty(object, name, fresh[name]);
    }),
  );
}

/** @param {unknown} fault */
function fail(fault) {
  if (!node || fault instanceof Exit) return;
  const stack = fault instanceof Error ? (fault.stack ?? "") : "";
  const frames = [...stack.matchAll(/solution\.js~(\d):(\d+)/g)].slice(0, 5);
  node.errors.write(`${fault}\n${frames.map(([, offset, line]) => `    at ${PATH}:${Number(line) - Number(offset)}\n`).join("")}`);
  node.ending = /call stack size|too much recursion/.test(String(fault)) ? "overflow"
    : /allocation failed|out of memory|allocation size overflow/i.test(String(fault)) ? "memory" : "exited";
  node.end(1);
}

/**
 * @param {Job} job
 * @returns {Promise<Result>}
 */
async function run({ style, lens, input, values }) {
  const files = { "input.txt": input, "arguments.txt": values, "solution.js": source };
  const running = (node = new Node(files, style === "program", lens === "prints", fail));
  running.modules.vm = { compileFunction };
  Object.assign(globalThis, running.globals);
  const module = { exports: {} };
  try {
    const main = style === "program" ? compileFunction(source, PARAMETERS, { filename: PATH }) : compileFunction(String(harness), PARAMETERS);
    running.require.main = module;
    const started = main.call(module.exports, running.require, module, module.exports, PATH, "/box");
    Promise.all([started, style === "function" && module.exports]).catch(fail);
  } catch (fault) {
    fail(fault);
  }
  await running.finished();
  node = undefined;
  const fatal = !restoreBuiltIns();
  const { ending, code, output, errors, readInput, lacks } = running;
  if (lacks && code !== 0) return { ending, code, errors: `Cannot find module '${lacks.replace(/[./]/g, " ")}'` };
  return { ending, code, fatal, output: output.text, errors: errors.text, read_input: readInput, answer: running.files["answer.txt"] ?? "" };
}

self.addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  fail(event.reason);
});
serve({ build, run });
