// C and C++: one worker compiles, and another runs what it made.
import type { Files, Job, Reply } from "../../sandbox/protocol";
import { type Runtime, Tool } from "../../sandbox/tool";

const runner = new Tool("wasi");
/** A compiler takes half a gigabyte, so only one is kept. */
let lastCompiler: Tool | undefined;
/** By the module, and then by the stack. */
const places = new WeakMap<Uint8Array, Map<string, string>>();

class Compiled implements Runtime {
  constructor(readonly compiler: Tool) {}

  async run(job: Job, box: Files, stop: AbortSignal): Promise<Reply> {
    if (lastCompiler !== this.compiler) lastCompiler?.end();
    lastCompiler = this.compiler;
    if (!job.arguments[0].startsWith("/box/")) return this.compiler.run(job, box, stop);

    const { offsets, strays = [], ...reply } = await runner.run(job, box, stop);
    for (const stack of offsets?.strays ?? []) {
      const line = Number((await this.#placeOf(stack, job, box, stop)).split(":")[1] ?? 0);
      if (!strays.some((stray) => stray.line === line)) strays.push({ line, index: "", type: "" });
    }
    const crash = await this.#placeOf(offsets?.crash ?? [], job, box, stop);
    return { ...reply, strays, errors: reply.errors + (crash && `    at ${crash}\n`) };
  }

  /** The innermost in the user's file, as "solution.c:7", or nothing. */
  async #placeOf(stack: string[], job: Job, box: Files, stop: AbortSignal): Promise<string> {
    if (stack.length === 0) return "";
    const module = box[job.arguments[0].slice("/box/".length)];
    const known = places.get(module) ?? new Map<string, string>();
    places.set(module, known);
    if (!known.has(String(stack))) {
      const words = ["addr2line", "-i", "-e", job.arguments[0], ...stack];
      const asking = { ...job, arguments: words, seconds: 60, discards_output: false };
      const { output } = await this.compiler.run(asking, box, stop);
      known.set(String(stack), /solution\.c(pp)?:[1-9]\d*/.exec(output)?.[0] ?? "");
    }
    return known.get(String(stack)) ?? "";
  }
}

export const c: Runtime = new Compiled(new Tool("clang"));
export const cpp: Runtime = new Compiled(new Tool("clang", "headers"));
