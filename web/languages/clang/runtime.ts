// C and C++: one worker compiles, and another runs what it made.
import type { Files, Job, Reply } from "../../sandbox/protocol";
import { type Runtime, Tool } from "../../sandbox/tool";
import { Unjudged } from "../../sandbox/unjudged";
import { lineOfMisfit } from "./formats";

const compiler = new Tool("clang");
/** By the module, and then by the stack. */
const places = new WeakMap<Uint8Array, Map<string, string>>();

/** The innermost in the user's file, as "solution.c:7", or nothing. */
async function placeOf(stack: string[], job: Job, box: Files, stop: AbortSignal): Promise<string> {
  if (stack.length === 0) return "";
  const module = box[job.arguments[0].slice("/box/".length)];
  const known = places.get(module) ?? new Map<string, string>();
  places.set(module, known);
  if (!known.has(String(stack))) {
    const words = ["addr2line", "-i", "-e", job.arguments[0], ...stack];
    const asking = { ...job, arguments: words, seconds: 60, discards_output: false };
    const { output } = await compiler.run(asking, box, stop);
    known.set(
      String(stack),
      /(?<![^/\n])(cardgame_)?solution\.c(pp)?:[1-9]\d*/.exec(output)?.[0] ?? "",
    );
  }
  return known.get(String(stack)) ?? "";
}

async function compile(job: Job, box: Files, stop: AbortSignal): Promise<Reply> {
  const reply = await compiler.run(job, box, stop);
  const line = reply.code === 0 && lineOfMisfit(reply.errors);
  if (line) throw new Unjudged("page.format-misfits", line);
  return reply;
}

export function newRuntime(runsSolutions: boolean): Runtime {
  const runner = new Tool("wasi", runsSolutions);
  return {
    async run(job, box, stop): Promise<Reply> {
      if (!job.arguments[0].startsWith("/box/")) return compile(job, box, stop);
      const { offsets, strays = [], ...reply } = await runner.run(job, box, stop);
      for (const stack of offsets?.strays ?? []) {
        const line = Number((await placeOf(stack, job, box, stop)).split(":")[1] ?? 0);
        if (!strays.some((stray) => stray.line === line))
          strays.push({ line, index: "", type: "" });
      }
      const crash = await placeOf(offsets?.crash ?? [], job, box, stop);
      return { ...reply, strays, errors: reply.errors + (crash && `    at ${crash}\n`) };
    },
    startAfresh: () => runner.startAfresh(),
  };
}

/** It compiles as C and as C++, with loops for the optimiser to warm up on. */
export const warmUp = `#ifdef __cplusplus
#include <iostream>
#include <vector>
#endif
#include <stdio.h>
int n, t[9][9];
int main() {
  scanf("%d", &n);
  for (int i = 1; i < n % 9; i++)
    for (int j = n % 8; j > 0; j--) t[i][j] = t[i - 1][j] > t[i][j + 1] ? t[i - 1][j] : i + j;
#ifdef __cplusplus
  std::cout << std::vector<std::vector<int>>(n, std::vector<int>(n))[0][0];
#endif
  printf("%d", t[1][1]);
}`;
