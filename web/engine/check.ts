// One check: the engine says which jobs it needs, and a runtime does them, until there is a report.
import { WARM_UP_GAME, runtimes } from "../languages/runtimes";
import { shareLoaded } from "../sandbox/packs";
import type { Files, Job, JobResult, Reply } from "../sandbox/protocol";
import { type Runtime, Tool } from "../sandbox/tool";
import { Unjudged } from "../sandbox/unjudged";
import { askEngine } from "./engine";
import type { CheckRequest, InEach, Language, Report, Section } from "./shapes";

export interface Listener {
  /** A message id and its values. `share` is undefined when the end is not known. */
  progress(words: [string, ...(string | number)[]], share?: number): void;
  /** The verdict's section, as soon as it is sure. The report follows. */
  verdict(section: InEach<Section>): void;
  /** A job has run out of time. A stop from here comes before the engine hears of it. */
  timedOut?(): void;
}

const INSTRUMENT_SECONDS = 5;
const instrumenter = new Tool("tracers");

/** A runtime takes one job at a time, so its checks wait in line. */
const queues = new Map<Runtime, Promise<unknown>>();
const warmUps = new Map<string, AbortController>();

function inTurn<Result>(runtime: Runtime, work: () => Promise<Result>): Promise<Result> {
  const done = (queues.get(runtime) ?? Promise.resolve()).then(work);
  queues.set(
    runtime,
    done.catch(() => {}),
  );
  return done;
}

/**
 * Rejects with Unjudged, with the reason of `stop`, or with a Refusal, in `language`, of the user's
 * own deal.
 */
export async function check(
  language: Language,
  request: CheckRequest,
  listener: Listener,
  stop: AbortSignal,
): Promise<InEach<Report>> {
  const runtime = runtimes[request.toolchain]?.runtime;
  if (!runtime) throw new Unjudged("page.use-command-line", request.toolchain, request.game);
  for (const warmUp of warmUps.values()) warmUp.abort();
  const watch = setInterval(() => {
    const share = shareLoaded();
    if (share !== undefined && !stop.aborted)
      listener.progress(["page.loading", request.toolchain], share);
  }, 100);
  listener.progress(["page.starting", request.toolchain]);
  const run: Run = (job, box) => runtime.run(job, box, stop);
  // Within its turn, so that nothing else ever runs where this solution has.
  const work = (): Promise<InEach<Report>> =>
    converse(language, request, run, stop, listener).finally(() => runtime.startAfresh());
  return inTurn(runtime, work).finally(() => {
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
  inTurn(runtime, () => converse("en", request, run, yielding.signal)).catch(() => {});
}

type Run = (job: Job, box: Files) => Promise<Reply>;

/** Makes a source trace itself. If that fails or takes too long, only the steps are lost. */
async function instrument(request: CheckRequest, job: Job, stop: AbortSignal): Promise<Reply> {
  const { toolchain, source: input } = request;
  const own = { ...job, arguments: ["instrument", toolchain], input, seconds: INSTRUMENT_SECONDS };
  const reply = await inTurn(instrumenter, () => instrumenter.run(own, {}, stop)).catch((fault) => {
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

async function converse(
  language: Language,
  request: CheckRequest,
  run: Run,
  stop: AbortSignal,
  listener?: Listener,
): Promise<InEach<Report>> {
  const boxes: Files[] = [];
  const add = (index: number, files: Files = {}): void => {
    if (Object.keys(files).length > 0) boxes[index] = { ...boxes[index], ...files };
  };
  stop.throwIfAborted();
  const kind = request.deal === undefined ? "check" : "check-own";
  let reply = await askEngine(language, request.in_class ? "check-in-class" : kind, request);
  while ("jobs" in reply) {
    const { jobs, box, files, stage, verdict } = reply;
    if (verdict && !stop.aborted) listener?.verdict(verdict);
    const texts = Object.entries(files);
    add(
      box,
      Object.fromEntries(texts.map(([name, text]) => [name, new TextEncoder().encode(text)])),
    );
    const results: JobResult[] = [];
    for (const job of jobs) {
      stop.throwIfAborted();
      const done = Math.min(stage.total, stage.done + results.length + 1);
      listener?.progress(
        [stage.id, done, stage.total],
        stage.total > 1 ? done / stage.total : undefined,
      );
      const { made, ...result } =
        job.arguments[0] === "instrument"
          ? await instrument(request, job, stop)
          : await runUnlessTraceFails(run, job, boxes[box]);
      add(box, made);
      results.push(result);
      if (result.ending === "time") listener?.timedOut?.();
      if (result.ending !== "exited") break; // the rest are likely to be as slow, and in vain
    }
    stop.throwIfAborted();
    reply = await askEngine(language, "check-further", { toolchain: request.toolchain, results });
  }
  return reply.report;
}
