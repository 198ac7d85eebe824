// The worker that impersonates the `node` command.
import { Buffer } from "buffer";
import { Readable, Writable } from "readable-stream";
import { placeholder } from "../../../src/languages/javascript/harness/node.cjs";
import type { Job, Reply } from "../../sandbox/protocol";
import { serve } from "../../sandbox/serve";
import { forgetCompiled } from "./compile";
import { FRAMES_IN_A_TRACE } from "./faults";
import { keepNodesGlobals, realNode, snapshot } from "./globals";
import { mayPassLimit } from "./memory";
import { sharedModules } from "./modules";
import { Interface } from "./readline";
import { type Machine, Run } from "./run";
import { syntaxError } from "./syntax";

let current: Run | undefined;
let heldByLastRun: unknown[][] = [];
const lack = (what: string): never => (current as Run).node.giveUp("lacking", what);
const machine: Machine = { box: new Map(), modules: sharedModules(lack) };
const decoder = new TextDecoder();
let restore: () => boolean;

function addPlaceholders(owner: object, names: string[], prefix = ""): void {
  for (const name of names.filter((name) => !(name in owner))) {
    const value = placeholder(() => lack(prefix + name));
    Object.defineProperty(owner, name, { value, writable: true, configurable: true });
  }
}

/** The browser tells of errors outside our own calls, and a promise's handler may hide one. */
function listenForFaults(): void {
  self.addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    current?.node.unhandledRejection(event.reason);
  });
  self.addEventListener("error", (event) => {
    event.preventDefault();
    current?.node.uncaught(event.error);
  });
  const { then } = Promise.prototype;
  Promise.prototype.then = function (this: Promise<unknown>, succeed, fail) {
    const noticing = fail && ((fault: unknown) => (current?.caught(fault), fail(fault)));
    return then.call(this, succeed, noticing);
  } as typeof then;
}

function becomeNode(): void {
  listenForFaults();
  Error.stackTraceLimit = FRAMES_IN_A_TRACE;
  const lacking = keepNodesGlobals();
  // With one thread, nothing can tell it from the real one, which this frame may not have.
  Object.assign(globalThis, { Buffer, SharedArrayBuffer: class extends ArrayBuffer {} });
  addPlaceholders(globalThis, lacking);
  const { members } = realNode;
  addPlaceholders(Buffer, Object.keys(members["<Buffer>"]), "Buffer.");
  addPlaceholders(Buffer.prototype, Object.keys(members["<buffer>"]), "Buffer.");
  addPlaceholders(Interface.prototype, Object.keys(members["<readline>"]), "readline.");
  restore = snapshot([...Object.values(machine.modules), Buffer, Readable, Writable, Interface]);
}

function check(path: string): Reply {
  const errors = syntaxError(path, machine.box.get(path) ?? "");
  return { ending: "exited", code: errors ? 1 : 0, output: "", errors };
}

function weighLastRun({ memory }: Job): Reply {
  const isHeavy = mayPassLimit(heldByLastRun.splice(0).flat(), memory);
  return { ending: isHeavy ? "memory" : "exited", code: 0, output: "", errors: "" };
}

async function runOnce(job: Job, recursesOnHeap: boolean): Promise<Reply> {
  current = new Run(job, machine, recursesOnHeap);
  heldByLastRun = current.held;
  const reply = await current.finish();
  current = undefined;
  return { ...reply, spent: !restore() };
}

serve({
  load: becomeNode,
  put(files) {
    const texts = Object.entries(files).map(
      ([name, bytes]) => [`/box/${name}`, decoder.decode(bytes)] as const,
    );
    machine.box = new Map(texts);
    forgetCompiled();
  },
  async run(job) {
    if (job.arguments[0] === "weigh") return weighLastRun(job);
    if (job.arguments[1] === "--check") return check(job.arguments[2]);
    // Calls on the heap are several times slower, so they are only a second try.
    const reply = await runOnce(job, false);
    return reply.ending === "overflow" && !reply.spent ? runOnce(job, true) : reply;
  },
});
