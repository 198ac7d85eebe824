// The worker that runs Python: one interpreter, with fresh globals for each deal.
import harness from "../../src/languages/python/harness/harness.py";
import variables from "../../src/languages/python/harness/variables.py";
import driver from "./python_driver.py";
import { Capture, fetchFrom, serve } from "./serve.js";

/** @type {import("pyodide").PyodideInterface} */
let python;
/** @type {(task: string, shows: boolean) => number} */
let runTask;
let output = new Capture();
let errors = new Capture();
let mostBytes = Infinity;

// Past the limit, an allocation fails as a MemoryError.
const { grow } = WebAssembly.Memory.prototype;
WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
  if (this.buffer.byteLength + pages * 65536 > mostBytes) throw new RangeError("memory limit");
  return grow.call(this, pages);
};

/** @param {Record<string, Uint8Array<ArrayBuffer>>} held */
async function files(held) {
  // Pyodide takes a worker without importScripts for the module worker that it wants.
  Object.assign(self, { fetch: fetchFrom(held), importScripts: undefined });
  const { loadPyodide } = await import("pyodide");
  const { info } = await import("pyodide/pyodide-lock.json");
  python = await loadPyodide({
    createPyodideModule: (await import("pyodide/pyodide.asm.mjs")).default,
    indexURL: "https://runtime.invalid/",
    lockFileContents: /** @type {any} */ ({ info, packages: {} }),
    env: { PYTHONHASHSEED: "0" },
  });
  python.setStdout({ write: (bytes) => (output.write(bytes), bytes.length) });
  python.setStderr({ write: (bytes) => (errors.write(bytes), bytes.length) });
  const { FS } = python;
  FS.mkdir("/box");
  FS.mkdir("/harness");
  FS.chdir("/box");
  FS.unlink("/dev/stdin");
  FS.symlink("/box/input.txt", "/dev/stdin");
  for (const [name, text] of Object.entries({ harness, variables, driver })) FS.writeFile(`/harness/${name}.py`, text);
  runTask = python.runPython("import sys; sys.path.append('/harness'); import driver; driver.run");
}

/**
 * @param {string} task
 * @param {Job} job
 * @returns {Result}
 */
function perform(task, { lens, input, values }) {
  const { FS } = python;
  for (const name of FS.readdir("/box")) {
    if (!name.startsWith("solution.py") && FS.isFile(FS.lstat(name).mode)) FS.unlink(name);
  }
  FS.writeFile("input.txt", input);
  FS.writeFile("arguments.txt", values);
  let read_input = false;
  const node = /** @type {any} */ (FS.lookupPath("input.txt", {}).node);
  const { read } = node.stream_ops;
  node.stream_ops = { ...node.stream_ops, read: (/** @type {unknown[]} */ ...given) => ((read_input = true), read(...given)) };
  output = new Capture(task === "program");
  errors = new Capture();
  try {
    const code = runTask(task, lens === "prints");
    const left = (/** @type {string} */ name) => (FS.analyzePath(name).exists ? FS.readFile(name, { encoding: "utf8" }) : "");
    // Python 3.14 notices when the browser's stack is nearly full, and says so in these words.
    const ending = /RecursionError: Stack overflow/.test(errors.text) ? "overflow" : "exited";
    return { ending, code, read_input, output: output.text, errors: errors.text, answer: left("answer.txt"), variables: left("variables.json") };
  } catch (fault) {
    if (!/call stack|too much recursion|memory access out of bounds/i.test(String(fault))) throw fault;
    return { ending: "overflow", fatal: true };
  }
}

serve({
  files,
  /**
   * @param {BuildRequest} request
   * @returns {Build}
   */
  build({ source, megabytes }) {
    mostBytes = megabytes * 2 ** 20;
    python.FS.writeFile("solution.py", source);
    const done = perform("compile", { style: "program", lens: "plain", input: "", values: "" });
    const ok = done.code === 0;
    return { file_name: "/box/solution.py", errors: ok ? "" : (done.errors ?? "?"), warnings: done.output, notes: [], program: ok, function: ok, lenses: ["prints"] };
  },
  run: (/** @type {Job} */ job) => perform(job.style, job),
});
