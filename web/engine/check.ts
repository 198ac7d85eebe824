// One check: the engine says which jobs it needs, and a runtime does them, until there is a report.
import { WARM_UP_GAME, runtimes } from "../languages/runtimes";
import { shareLoaded } from "../sandbox/packs";
import type { Files, Job, Reply } from "../sandbox/protocol";
import { Tool } from "../sandbox/tool";
import { inTurn } from "../sandbox/turns";
import { Unjudged } from "../sandbox/unjudged";
import { type Listener, type Partner, converse } from "./conversation";
import { runForProblem, withProblem } from "./problem";
import { type CheckRequest, type InEach, type Language, OWN, type Report } from "./shapes";

const INSTRUMENT_SECONDS = 5;
const instrumenter = new Tool("tracers");

const warmUps = new Map<string, AbortController>();

/**
 * Rejects with Unjudged, with the reason of `stop`, or with a Refusal, in `language`, of the user's
 * own deal. For a user's own problem, `open` first makes it the engine's.
 */
export async function check(
  language: Language,
  request: CheckRequest,
  listener: Listener,
  stop: AbortSignal,
  open?: () => Promise<unknown>,
): Promise<InEach<Report>> {
  const runtime = runtimes[request.toolchain]?.runtime;
  const isOwn = request.game === OWN;
  if (!runtime)
    throw new Unjudged("page.use-command-line", request.toolchain, isOwn ? "FOLDER" : request.game);
  for (const warmUp of warmUps.values()) warmUp.abort();
  const watch = setInterval(() => {
    const share = shareLoaded();
    if (share !== undefined && !stop.aborted)
      listener.progress(["page.loading", request.toolchain], share);
  }, 100);
  listener.progress(isOwn ? ["stage.preparing"] : ["page.starting", request.toolchain]);
  const run: Run = (job, box) => runtime.run(job, box, stop);
  // Within its turn, so that nothing else ever runs where this solution has.
  const work = (): Promise<InEach<Report>> =>
    inTurn(runtime, () =>
      reportOn(language, request, run, stop, listener).finally(() => runtime.startAfresh()),
    );
  return (isOwn ? withProblem(async () => (await open?.(), work())) : work()).finally(() => {
    clearInterval(watch);
    if (!request.in_class) prepareAgain(request.toolchain);
  });
}

function prepareAgain(toolchain: string): void {
  if (!runtimes[toolchain]?.startsCold) return;
  warmUps.get(toolchain)?.abort();
  warmUps.delete(toolchain);
  prepare(toolchain);
}

/** Loads a language's runtime and warms it up, so that its first check is as quick as a later one. */
export function prepare(toolchain: string): void {
  const runnable = runtimes[toolchain];
  if (!runnable || warmUps.has(toolchain)) return;
  const { runtime, warmUp: source } = runnable;
  const yielding = new AbortController();
  warmUps.set(toolchain, yielding);
  // It gives way to a real check between jobs: ending one would end the worker.
  const run: Run = (job, box) => runtime.run(job, box, new AbortController().signal);
  const request = { game: WARM_UP_GAME, toolchain, source, steps: false };
  inTurn(runtime, () => reportOn("en", request, run, yielding.signal)).catch(() => {});
}

type Run = (job: Job, box: Files) => Promise<Reply>;

/** Makes a source trace itself. If that fails or takes too long, only the steps are lost. */
async function instrument(request: CheckRequest, job: Job, stop: AbortSignal): Promise<Reply> {
  const { toolchain, source: input } = request;
  const own = { ...job, arguments: ["instrument", toolchain], input, seconds: INSTRUMENT_SECONDS };
  const reply = await instrumenter.run(own, {}, stop).catch((fault) => {
    if (!(fault instanceof Unjudged)) throw fault;
  });
  return reply?.ending === "exited" ? reply : { ending: "exited", code: 1, output: "", errors: "" };
}

/** A trace is a courtesy, so what keeps one from running must not cost the verdict. */
function runUnlessTraceFails(run: Run, job: Job, box: Files): Promise<Reply> {
  return run(job, box).catch((fault) => {
    if (!(job.environment.CARDGAME_STEPS && fault instanceof Unjudged)) throw fault;
    return { ending: "lacking", code: 0, output: "", errors: "" };
  });
}

async function reportOn(
  language: Language,
  request: CheckRequest,
  run: Run,
  stop: AbortSignal,
  listener?: Listener,
): Promise<InEach<Report>> {
  const runAny: Partner["run"] = (job, box, need) => {
    if (need.is_of_problem) return runForProblem(job, box, need, stop);
    if (job.arguments[0] === "instrument") return instrument(request, job, stop);
    return runUnlessTraceFails(run, job, box);
  };
  return (await converse(language, "check", request, { run: runAny, stop, listener })).report;
}
