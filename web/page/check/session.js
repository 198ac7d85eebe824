// One check: the engine says what it needs, and the toolchain does it, until there is a report.
import { ask } from "../common.js";
import { Unjudged } from "./sandbox.js";
import { toolchains } from "./toolchains.js";

const USUAL_STEP_NS = 8; // of the loop below, on the benchmark's machine when it is quiet

/** How many times slower than usual this machine is just now. */
function slowness() {
  const steps = 2e7;
  const started = performance.now();
  let state = 1;
  for (let step = 0; step < steps; step++) state = (Math.imul(state ^ (state >> 7), 40503) + step) & 0xfffffff;
  const taken = (performance.now() - started) * 1e6 + (state & 1);
  return Math.min(8, taken / steps / USUAL_STEP_NS);
}

/**
 * @param {{ word: string, language: string, extension: string, source: string }} solution
 * @param {import("./toolchains.js").Progress} progress
 * @param {AbortSignal} stop
 * @returns {Promise<CheckReport>}
 */
export async function check({ word, language, extension, source }, progress, stop) {
  const toolchain = toolchains[language];
  if (!toolchain) throw new Unjudged("page.use-command-line", language, word);
  /** @type {Record<string, import("./toolchains.js").Built>} */
  const builds = {};
  let reply = await ask("check", { game: word, extension, source });
  while ("need" in reply) {
    stop.throwIfAborted();
    if (reply.need === "build") {
      const { build } = (builds[reply.game] = await toolchain.build({ ...reply, source, extension }, progress));
      stop.throwIfAborted();
      if (/^\.c/.test(extension) && /(?<!long\s+)\blong\b(?!\s+(long|double))/.test(source)) build.notes.push({ id: "page.short-long", values: [] });
      reply = await ask("check", { build });
      continue;
    }
    const { game, style, lens, jobs, stage } = reply;
    const seconds = reply.seconds * toolchain.slowness;
    const results = [];
    for (const deal of jobs) {
      const done = Math.min(stage.total, stage.done + results.length + 1);
      progress(stage.words.replace("#", String(done)), stage.total > 1 ? done / stage.total : undefined);
      const job = { style, lens, ...deal };
      let result = await builds[game].run(job, seconds);
      // A slow or busy machine is not the solution's fault.
      const factor = result.ending === "time" ? slowness() : 1;
      if (factor > 1.25) result = await builds[game].run(job, seconds * factor);
      // Only JavaScript has no cap on its memory, so only it can be why the frame went down.
      if (result.ending === "memory" && result.fatal && language !== "JavaScript") throw new Unjudged("page.broke", "frame");
      stop.throwIfAborted();
      results.push(result);
      if (result.ending !== "exited") break;
    }
    reply = await ask("check", { results });
  }
  return reply;
}
