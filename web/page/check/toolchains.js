// How each language is built and run in the sandbox. A runtime is loaded on first use, and kept.
import { say } from "../common.js";
import { Sandboxed, loadPack } from "./sandbox.js";

/** @typedef {(words: string, share?: number) => void} Progress */
/**
 * @typedef {object} Built
 * @property {Build} build
 * @property {(job: Job, seconds: number) => Promise<Result>} run
 */

/** @type {Set<Sandboxed>} Those that Stop must end. */
const busy = new Set();
/** @type {Record<string, Sandboxed>} */
const runtimes = {};
/** @type {Record<string, Uint8Array>} */
const scripts = {};
/** @type {Sandboxed | undefined} The compiler that has the precompiled header. */
let hasHeaders;
/** @type {Sandboxed | undefined} */
let runner;

export function stopWorkers() {
  for (const worker of busy) worker.end();
}

/** @type {(worker: Sandboxed, ...request: Parameters<Sandboxed["call"]>) => Promise<any>} */
async function call(worker, request, seconds) {
  busy.add(worker);
  return worker.call(request, seconds).finally(() => busy.delete(worker));
}

/**
 * @param {string} pack
 * @param {string} title
 * @param {Progress} progress
 */
async function runtime(pack, title, progress) {
  if (runtimes[pack]?.alive) return runtimes[pack];
  const { worker: script, runner: runnerScript, ...files } = await loadPack(pack, (share) => progress(say("page.loading", title), share));
  scripts[pack] = runnerScript;
  progress(say("page.starting", title));
  const worker = new Sandboxed(script);
  if (Object.keys(files).length > 0) await call(worker, { files });
  return (runtimes[pack] = worker);
}

/**
 * @param {BuildRequest} request
 * @param {Progress} progress
 * @returns {Promise<Built>}
 */
async function compiled(request, progress) {
  const compiler = await runtime("clang", "clang", progress);
  if (request.extension !== ".c" && hasHeaders !== compiler) {
    const files = await loadPack("headers", (share) => progress(say("page.loading", "bits/stdc++.h"), share));
    progress(say("page.compiling"));
    await call(compiler, { files });
    hasHeaders = compiler;
  }
  progress(say("page.compiling"));
  const { modules, ...build } = await call(compiler, { build: request });
  /** @type {Sandboxed | undefined} */
  let loaded;
  let largeRuns = 0;
  /** @type {Map<string, string>} */
  const places = new Map();
  return {
    build,
    async run(job, seconds) {
      const module = modules[job.style];
      if (typeof module === "string") return { ending: "memory" };
      const fill = { zeroed: "zero", patterned: "pattern" }[job.lens];
      if (fill && !(job.lens + job.style in modules)) {
        modules[job.lens + job.style] = (await call(compiler, { build: { ...request, fill } })).modules[job.style] ?? module;
        loaded?.end();
      }
      if (!loaded?.alive) {
        runner?.end();
        runner = loaded = new Sandboxed(scripts.clang);
        await call(loaded, { load: modules });
      }
      const result = await call(loaded, { run: job }, seconds);
      // Ending the worker is the only sure way to give the memory of its dead instances back.
      if (job.input.length > 8000 && ++largeRuns % 5 === 0) loaded.end();
      const { offsets = [], errors = "" } = result;
      if (offsets.length === 0 || fill) return result;
      const key = job.style + offsets;
      if (!places.has(key)) places.set(key, (await call(compiler, { line: { module, offsets } })).place);
      return { ...result, errors: errors + (places.get(key) ? `    at ${places.get(key)}\n` : "") };
    },
  };
}

/**
 * @param {string} pack
 * @param {string} title
 * @param {boolean} startsQuickly Then each check gets a new one, which no other file has touched.
 * @returns {typeof compiled}
 */
function interpreted(pack, title, startsQuickly) {
  return async (request, progress) => {
    if (startsQuickly) runtimes[pack]?.end();
    let worker = await runtime(pack, title, progress);
    return {
      build: await call(worker, { build: request }),
      async run(job, seconds) {
        if (!worker.alive) await call((worker = await runtime(pack, title, progress)), { build: request });
        return call(worker, { run: job }, seconds);
      },
    };
  };
}

/**
 * By the name that the engine gives a language. `slowness` is the allowance for the browser.
 * @type {Record<string, { build: typeof compiled, slowness: number } | undefined>}
 */
export const toolchains = {
  C: { build: compiled, slowness: 2 },
  "C++": { build: compiled, slowness: 2.5 },
  Python: { build: interpreted("python", "Python", false), slowness: 2.5 },
  JavaScript: { build: interpreted("javascript", "JavaScript", true), slowness: 1 },
};
