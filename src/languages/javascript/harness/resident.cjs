// Runs the script named by the first argument once for each deal, each time in a new context.
// It offers only the usual parts of Node. A solution that needs more fails here, and then runs in a
// process of its own.
"use strict";
const fs = require("fs");
const path = require("path");
const readline = require("readline");
const { Readable } = require("stream");
const { format } = require("util");
const vm = require("vm");

const [GO, DONE] = [3, 4];
const script = process.argv[2];
const text = fs.readFileSync(script, "utf8").replace(/^#!/, "//");
const wrapper = new vm.Script(`(function (require, module, exports, __filename, __dirname) {${text}\n})`);

class Exit extends Error {}

/** @type {(code: number) => void} */
let end = () => {};
/** @param {unknown} fault */
const fail = (fault) => fault instanceof Exit || end(1);
process.on("uncaughtException", fail);

/** @param {unknown} file */
const inPlaceOf = (file) => (/^0$|^(\/|\.\/)?dev\/stdin$|\/input\.txt$/.test(String(file)) ? "input.txt" : String(file));

/** @returns {Promise<number>} The exit code. */
async function runOnce() {
  /** @type {number | undefined} */
  let code;
  end = (given) => void (code ??= given);
  /** @param {number} descriptor */
  const stream = (descriptor) => ({ write: (/** @type {string} */ piece) => code !== undefined || fs.writeSync(descriptor, piece) });
  /** @param {number} descriptor */
  const logger = (descriptor) => (/** @type {unknown[]} */ ...values) => void stream(descriptor).write(format(...values) + "\n");
  /** @type {Readable | undefined} */
  let stdin;
  const ownProcess = {
    platform: process.platform,
    argv: [process.argv[0], ...process.argv.slice(2)],
    env: {},
    stdout: stream(1),
    stderr: stream(2),
    get stdin() {
      const pieces = function* () {
        yield fs.readFileSync("input.txt");
      };
      return (stdin ??= Object.assign(Readable.from(pieces(), { objectMode: false }), { fd: 0 }));
    },
    exit(given = 0) {
      end(given);
      throw new Exit();
    },
  };
  const context = vm.createContext({ process: ownProcess, console: { log: logger(1), error: logger(2) } });
  /** @type {Record<string, object>} Copies, so that a patch ends with its deal. */
  const modules = {
    fs: {
      readFileSync: (/** @type {unknown} */ file, /** @type {any} */ how) => fs.readFileSync(inPlaceOf(file), how),
      writeFileSync: fs.writeFileSync,
    },
    path: { ...path },
    readline: { createInterface: (/** @type {any} */ { input }) => readline.createInterface({ input }) },
    vm: {
      /** @type {typeof vm.compileFunction} */
      compileFunction: (body, names, options) => vm.compileFunction(body, names, { ...options, parsingContext: context }),
    },
  };
  const module = { exports: {} };
  const ownRequire = (/** @type {string} */ name) => modules[name.replace(/^node:/, "")] ?? end(1);
  try {
    wrapper.runInContext(context)(Object.assign(ownRequire, { main: module }), module, module.exports, script, path.dirname(script));
  } catch (fault) {
    fail(fault);
  }
  // There are no timers here, so a few turns of the loop finish whatever has been started.
  for (let turn = 0; turn < 4; turn++) await new Promise(setImmediate);
  end("exitCode" in ownProcess ? 1 : 0);
  return code ?? 0;
}

(async () => {
  while (fs.readSync(GO, Buffer.alloc(1)) > 0) fs.writeSync(DONE, Buffer.of((await runOnce()) === 0 ? 0 : 1));
})();
