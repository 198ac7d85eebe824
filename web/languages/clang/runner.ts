// The worker that runs a compiled solution: a new instance for each deal.
import { WASI } from "@bjorn3/browser_wasi_shim";
import type { Files, Job, Reply, Stray } from "../../sandbox/protocol";
import { serve } from "../../sandbox/serve";
import { Streams } from "../../sandbox/streams";
import { JobFiles } from "./files";
import { offsetsIn } from "./offsets";

interface Exports {
  memory: WebAssembly.Memory;
  /** The stack lies below it. */
  __global_base: WebAssembly.Global;
  _start(): unknown;
  check_heap(): void;
}

/** Only the end of a worker is sure to give the memory of its dead instances back. */
const MOST_LARGE_RUNS = 5;
const LARGE_INPUT = 8000;
let largeRuns = 0;
let box: Files = {};
const modules = new WeakMap<Uint8Array, WebAssembly.Module>();

async function run(job: Job): Promise<Reply> {
  const bytes = box[job.arguments[0].slice("/box/".length)];
  const module = modules.get(bytes) ?? (await WebAssembly.compile(bytes));
  modules.set(bytes, module);
  const streams = new Streams(job);
  const files = new JobFiles(job, streams);
  const environment = Object.entries(job.environment).map((pair) => pair.join("="));
  const system = new WASI(["solution", ...job.arguments.slice(1)], environment, files.descriptors, {
    debug: false,
  });
  const strays: Stray[] = [];
  const offsets = { crash: [] as string[], strays: [] as string[][] };
  const textAt = (address: number): string => {
    const rest = new Uint8Array(exports.memory.buffer, address);
    return new TextDecoder().decode(rest.subarray(0, rest.indexOf(0)));
  };
  // What strays.c and support.c call.
  const cardgame = {
    index(file: number, line: number, index: bigint, type: number): void {
      // A line of another file would be taken for one of the main file's.
      if (!/(^|\/)(cardgame_)?solution\.c(pp)?$/.test(textAt(file))) return cardgame.stray();
      strays.push({ line, index: String(index), type: textAt(type).replace(/^'|'.*/g, "") });
    },
    stray: () => void offsets.strays.push(offsetsIn(new Error(), bytes)),
    lacking: (what: number) => streams.abandon("lacking", textAt(what)),
  };
  const imports = { wasi_snapshot_preview1: system.wasiImport, cardgame };
  const instance = await WebAssembly.instantiate(module, imports);
  const exports = instance.exports as unknown as Exports;

  const reply: Pick<Reply, "ending" | "code"> = { ending: "exited", code: 0 };
  try {
    reply.code = system.start({ exports }) & 0xff;
  } catch (fault) {
    reply.ending = fault instanceof WebAssembly.RuntimeError ? "trapped" : "overflow";
    if (reply.ending === "overflow" && !/stack|recursion/i.test(String(fault))) throw fault;
    offsets.crash = offsetsIn(fault, bytes);
  }
  try {
    exports.check_heap();
  } catch {
    cardgame.stray(); // even the list of blocks has been written over
  }
  // Nothing lives at the lowest addresses, so a write there went through a null pointer.
  const lowest = new Uint32Array(exports.memory.buffer, 0, 256);
  if (reply.ending === "exited" && lowest.some(Boolean)) reply.ending = "trapped";
  const spent = job.input.length > LARGE_INPUT && ++largeRuns >= MOST_LARGE_RUNS;
  const memory = exports.memory.buffer.byteLength - exports.__global_base.value;
  return { ...reply, ...streams.printed, ...files.left, strays, offsets, spent, memory };
}

serve({ load() {}, put: (files) => void (box = files), run });
