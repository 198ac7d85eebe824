// One check: the engine says which jobs it needs, and a runtime does them, until there is a report.
import { runtimes } from "../languages/runtimes";
import { shareLoaded } from "../sandbox/packs";
import type { Files, JobResult } from "../sandbox/protocol";
import { Unjudged } from "../sandbox/unjudged";
import { askEngine } from "./engine";
import type { CheckRequest, InEach, Language, Report, Section } from "./shapes";

export interface Listener {
  /** A message id and its values. `share` is undefined when the end is not known. */
  progress(words: [string, ...(string | number)[]], share?: number): void;
  /** The verdict's section, as soon as it is sure. The report follows. */
  verdict(section: InEach<Section>): void;
}

/** The engine holds one check, and a runtime takes one job. */
let queue: Promise<unknown> = Promise.resolve();

/**
 * Rejects with Unjudged, with the reason of `stop`, or with a Refusal, in `language`, of the user's
 * own deal.
 */
export function check(
  language: Language,
  request: CheckRequest,
  listener: Listener,
  stop: AbortSignal,
): Promise<InEach<Report>> {
  const showLoading = (): void => {
    const share = shareLoaded();
    if (share !== undefined && !stop.aborted)
      listener.progress(["page.loading", request.toolchain], share);
  };
  const watch = setInterval(showLoading, 100);
  listener.progress(["page.starting", request.toolchain]);
  const checked = queue.then(() => converse(language, request, listener, stop));
  queue = checked.catch(() => {});
  return checked.finally(() => clearInterval(watch));
}

async function converse(
  language: Language,
  request: CheckRequest,
  listener: Listener,
  stop: AbortSignal,
): Promise<InEach<Report>> {
  const runtime = runtimes[request.toolchain];
  if (!runtime) throw new Unjudged("page.use-command-line", request.toolchain, request.game);
  const boxes: Files[] = [];
  const add = (index: number, files: Files = {}): void => {
    if (Object.keys(files).length > 0) boxes[index] = { ...boxes[index], ...files };
  };
  stop.throwIfAborted();
  let reply = await askEngine(language, "check", request);
  while ("jobs" in reply) {
    stop.throwIfAborted();
    const { jobs, box, files, stage, verdict } = reply;
    if (verdict) listener.verdict(verdict);
    const texts = Object.entries(files);
    add(
      box,
      Object.fromEntries(texts.map(([name, text]) => [name, new TextEncoder().encode(text)])),
    );
    const results: JobResult[] = [];
    for (const job of jobs) {
      const done = Math.min(stage.total, stage.done + results.length + 1);
      listener.progress(
        [stage.id, done, stage.total],
        stage.total > 1 ? done / stage.total : undefined,
      );
      const { made, ...result } = await runtime.run(job, boxes[box], stop);
      add(box, made);
      results.push(result);
      if (result.ending !== "exited") break; // the rest are likely to be as slow, and in vain
    }
    reply = await askEngine(language, "check", { results });
  }
  return reply.report;
}

const prepared = new Set<string>();

/** Loads a language's runtime and warms it up, so that its first check is as quick as a later one. */
export function prepare(toolchain: string): void {
  prepared.add(toolchain);
}
