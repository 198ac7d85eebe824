// Builds and runs a traced source on the page's runtimes, with the jobs that the engine asks for.
import * as esbuild from "esbuild";
import { root } from "./browser.mjs";
import { openWith } from "./runtime.mjs";

const bundled = await esbuild.build({
  entryPoints: [`${root}web/languages/tracers.ts`],
  bundle: true,
  write: false,
  format: "esm",
});
const module = `data:text/javascript;base64,${Buffer.from(bundled.outputFiles[0].text).toString("base64")}`;
export const { tracers } = await import(module);

const CHECKING = `export { check } from "./web/engine/check";
  export { runtimes } from "./web/languages/runtimes";`;

/** Gives `ask(request, options)`, which runs a solution on a deal of its own, as the page does. */
export async function openEngine(browser) {
  const page = await openWith(browser, CHECKING);
  return (request, options = {}) => page.evaluate(askInPage, [request, options]);
}

/**
 * Gives the report. With `until`, gives a job and its reply instead: the "first" job, or that which
 * has written "records". `environment` is added to each job, and `standard` replaces the compiler's.
 */
async function askInPage([request, { until, environment, standard }]) {
  const { check, runtimes } = window.exposed;
  const { runtime } = (window.real ??= { ...runtimes })[request.toolchain];
  const stopping = new AbortController();
  const run = async (asked, box, stop) => {
    const job = {
      ...asked,
      arguments: asked.arguments.map((word) => (standard && /^-std=/.test(word) ? standard : word)),
      ...(until === "records" && { kept_bytes: 32 << 20, discards_output: false }),
      environment: { ...asked.environment, ...environment },
    };
    if (until === "first") stopping.abort({ job, box: textsOf(box) });
    stop.throwIfAborted();
    const reply = await runtime.run(job, box, stop);
    if (until && reply.errors.includes("\x1e[")) stopping.abort({ ...reply, made: undefined });
    return reply;
  };
  const textsOf = (box) =>
    Object.fromEntries(
      Object.entries(box).map(([name, bytes]) => [name, new TextDecoder().decode(bytes)]),
    );
  runtimes[request.toolchain] = { runtime: { run, startAfresh() {} } }; // it stays warm
  const listener = { progress() {}, verdict() {} };
  return check("en", request, listener, stopping.signal).then(
    ({ en }) => en,
    (fault) => (fault === stopping.signal.reason ? fault : Promise.reject(fault)),
  );
}

/** Runs a source that traces itself. It throws if that writes no records. */
export async function recordsOf(ask, toolchain, source, { game, deal, steps = 5000, standard }) {
  const environment = { CARDGAME_SHOW: "1", CARDGAME_STEPS: `${steps}`, CARDGAME_SIDE: "5" };
  const request = { toolchain, game, deal, source, steps: false };
  const reply = await ask(request, { until: "records", environment, standard });
  if (reply.sections) throw new Error(JSON.stringify(reply.sections));
  const { ending, code, output, errors, files } = reply;
  const records = errors
    .split("\x1e")
    .slice(1)
    .map((text) => JSON.parse(text.split("\n")[0]));
  return { ending, code, output, answer: files?.["answer.txt"], records };
}
