// Runs the script named by the first argument once for each deal, each time as a pretended Node in
// a new context. A solution that needs more than that has fails here, and then runs in a process
// of its own. So does one that uses a timer, which would race with the input.
"use strict";
const fs = require("fs");
const { builtinModules } = require("module");
const { format } = require("util");
const vm = require("vm");
const { PretendedNode, SCRIPT_PARAMETERS, placeholder } = require("./node.cjs");

const [GO, DONE] = [3, 4];
const MOST_FILE_BYTES = 1 << 20;
/** They reach neither the real process nor its event loop. */
const SHARED_MODULES = new Set([
  ...["assert", "assert/strict", "buffer", "events", "path", "readline", "readline/promises"],
  ...["stream", "string_decoder", "util"],
]);

const script = process.argv[2];
const text = fs.readFileSync(script, "utf8");
const body = text.startsWith("#!") ? `//${text.slice(2)}` : text;
const wrapper = new vm.Script(`(function (${SCRIPT_PARAMETERS}) {${body}\n})`);
const globalObject = new vm.Script("globalThis");
const environment = { ...process.env };

/** @type {InstanceType<typeof PretendedNode>} */
let node;
const lacking = placeholder(() => node.giveUp("lacking"));
process.on("uncaughtException", (fault) => node.uncaught(fault));
process.on("unhandledRejection", (reason) => node.unhandledRejection(reason));

/** @type {vm.Context} */
let context;
/** @type {string[] | undefined} The globals that Node adds to those of the language. */
let nodesGlobals;

function newContext() {
  // Where Node has this option, a global such as `Math` costs no more than in a new process.
  const made = vm.createContext(vm.constants?.DONT_CONTEXTIFY);
  const global = globalObject.runInContext(made);
  nodesGlobals ??= Object.getOwnPropertyNames(globalThis).filter((name) => !(name in global));
  for (const name of nodesGlobals) made[name] = lacking;
  const console = node.require("console");
  return Object.assign(made, { global, console, process: node.process, Buffer, TextDecoder });
}

/** Node's own takes a tenth of a deal's time to make. */
class Console {
  /** @param {NodeJS.WritableStream[]} streams */
  constructor(...streams) {
    const [log, error] = streams.map(
      (stream) =>
        (/** @type {unknown[]} */ ...values) =>
          void stream.write(`${format(...values)}\n`),
    );
    Object.assign(this, { log, info: log, debug: log, error, warn: error });
  }
}

/** @type {typeof vm.compileFunction} */
const compileFunction = (code, names, options) =>
  vm.compileFunction(code, names, { ...options, parsingContext: context });

/** @type {Record<string, object | undefined>} */
const modules = { console: { Console }, vm: { compileFunction } };

/** @param {string} file */
function reader(file) {
  /** @type {Buffer | undefined} */
  let bytes;
  return () => {
    try {
      return (bytes ??= fs.readFileSync(file));
    } catch {
      return node.giveUp("lacking");
    }
  };
}

/** All deals share these, so one that adds to them leaves the later ones in doubt. */
function sharedMembers() {
  const owners = [
    Object.prototype,
    Array.prototype,
    Uint8Array.prototype,
    Buffer.prototype,
    Buffer,
  ];
  return owners.reduce((/** @type {number} */ sum, owner) => sum + Object.keys(owner).length, 0);
}
const freshMembers = sharedMembers();

/** @returns {Promise<boolean>} Whether a new process would surely have ended well too. */
async function runOnce() {
  node = new PretendedNode({
    argv: [process.argv[0], ...process.argv.slice(2)],
    env: environment,
    folder: process.cwd(),
    fileSize: MOST_FILE_BYTES,
    input: reader(".input"),
    file: (file) => (fs.existsSync(file) ? reader(file) : undefined),
    write: (descriptor, piece) => fs.writeFileSync(descriptor, piece),
    module: (name) => (modules[name] ??= SHARED_MODULES.has(name) ? require(name) : undefined),
    // A package may be installed, so no name is surely missing.
    isBuiltIn: (name) => builtinModules.includes(name) || node.giveUp("lacking"),
    typeIn: (owner, key) => (owner.startsWith("<") ? "unknown" : typeof require(owner)[key]),
    nextTick: process.nextTick,
    turn: (task) => (setImmediate(task), new Promise(setImmediate)),
    describe: () => "", // the run in a new process will
    giveUp() {},
  });
  context = newContext();
  const values = node.scriptArguments();
  const code = await node.run(() => wrapper.runInContext(context).apply(values[2], values));
  for (const [file, bytes] of node.files.made()) fs.writeFileSync(file, bytes);
  return code === 0 && sharedMembers() === freshMembers;
}

(async () => {
  while (fs.readSync(GO, Buffer.alloc(1)) > 0) {
    fs.writeSync(DONE, Buffer.of((await runOnce().catch(() => false)) ? 0 : 1));
  }
})();
