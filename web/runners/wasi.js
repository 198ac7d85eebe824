// The worker that runs a compiled solution: a new instance for each deal.
import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI, wasi as constants } from "@bjorn3/browser_wasi_shim";
import { STACK_BYTES } from "./clang/flags.js";
import { Capture, serve } from "./serve.js";

const DIRTY_BYTES = 48 << 20; // at the top of the stack

/** @type {Record<string, WebAssembly.Module>} */
const modules = {};

class OutOfBounds extends Error {}

/** As on a judge it is no terminal, so the C library buffers it. */
class Redirected extends ConsoleStdout {
  fd_fdstat_get() {
    return { ret: 0, fdstat: new constants.Fdstat(constants.FILETYPE_REGULAR_FILE, 0) };
  }
}

/** A file that knows whether it was read. */
class Input extends File {
  /** @param {string} text */
  constructor(text) {
    super([]);
    const bytes = new TextEncoder().encode(text);
    this.wasRead = false;
    Object.defineProperty(this, "data", { get: () => ((this.wasRead = true), bytes) });
  }
}

/** @param {unknown} fault */
function offsetsIn(fault) {
  const stack = fault instanceof Error ? (fault.stack ?? "") : "";
  return [...stack.matchAll(/wasm-function\[\d+\]:(0x[0-9a-f]+)/g)].map((found) => found[1]);
}

/**
 * @param {Job} job
 * @returns {Promise<Result>}
 */
async function run({ style, lens, input, values }) {
  const stdin = new Input(input);
  const folder = new PreopenDirectory("/", new Map([["input.txt", stdin], ["arguments.txt", new Input(values)]]));
  const output = new Capture(style === "program");
  const errors = new Capture();
  const streams = [output, errors].map((stream) => new Redirected((bytes) => stream.write(bytes)));
  const wasi = new WASI(["solution"], lens === "prints" ? ["CARDGAME_SHOW=1"] : [], [new OpenFile(stdin), ...streams, folder], { debug: false });
  /** @type {Result} */
  const result = { ending: "exited" };
  const cardgame = {
    out_of_bounds() {
      result.hid_a_fault = true;
      if (lens === "bounds") throw new OutOfBounds();
    },
  };
  const instance = await WebAssembly.instantiate(modules[lens + style] ?? modules[style], { wasi_snapshot_preview1: wasi.wasiImport, cardgame });
  const exports = /** @type {{ memory: WebAssembly.Memory, _start: () => unknown }} */ (instance.exports);
  if (lens === "dirty") new Uint8Array(exports.memory.buffer).fill(0x3e, STACK_BYTES - DIRTY_BYTES, STACK_BYTES);
  try {
    result.code = wasi.start({ exports });
  } catch (fault) {
    const isTrap = fault instanceof WebAssembly.RuntimeError;
    result.ending = fault instanceof OutOfBounds ? "bounds" : isTrap ? "trap" : "overflow";
    if (result.ending === "overflow" && !/stack|recursion/i.test(String(fault))) throw fault;
    result.offsets = offsetsIn(fault);
  }
  // Nothing lives at the lowest addresses, so a write there went through a null pointer.
  if (result.ending === "exited" && new Uint32Array(exports.memory.buffer, 0, 256).some(Boolean)) result.ending = "trap";
  const answer = folder.dir.contents.get("answer.txt");
  return { ...result, output: output.text, errors: errors.text, read_input: stdin.wasRead,
    answer: answer instanceof File ? new TextDecoder().decode(answer.data) : "" };
}

serve({
  /** @param {Record<string, Uint8Array<ArrayBuffer> | string>} built */
  async load(built) {
    for (const [style, bytes] of Object.entries(built)) {
      if (typeof bytes !== "string") modules[style] = await WebAssembly.compile(bytes);
    }
  },
  run,
});
