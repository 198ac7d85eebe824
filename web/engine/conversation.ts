// A question that the engine cannot answer alone. It says what it needs, until it has its reply.
import type { Files, Job, JobResult, Reply } from "../sandbox/protocol";
import { Unjudged } from "../sandbox/unjudged";
import { askEngine } from "./engine";
import type { Conversations, Need, NeedOfJobs } from "./questions";
import type { InEach, Language, Section } from "./shapes";

export interface Listener {
  /** A message id and its values. `share` is undefined when the end is not known. */
  progress(words: [string, ...(string | number)[]], share?: number): void;
  /** The verdict's section, as soon as it is sure. The report follows. */
  verdict?(section: InEach<Section>): void;
  /** A job has run out of time. A stop from here comes before the engine hears of it. */
  timedOut?(): void;
}

/** A problem's program cannot run in a browser at all. Another of its programs may do instead. */
export class CannotRun extends Unjudged {}

export interface Partner {
  run(job: Job, box: Files, need: NeedOfJobs): Promise<Reply>;
  /** For a need that is no job. */
  supply?(need: Exclude<Need, NeedOfJobs>): Promise<[answer: unknown, bytes?: Uint8Array]>;
  stop: AbortSignal;
  listener?: Listener;
}

/** A problem's boxes outlast the conversation that made them. */
const boxes = new Map<number, Files>();
let conversations = 0;

function add(box: number, files: Files = {}): void {
  if (Object.keys(files).length > 0) boxes.set(box, { ...boxes.get(box), ...files });
}

async function doJobs(need: NeedOfJobs, { run, stop, listener }: Partner): Promise<JobResult[]> {
  const { jobs, box, files, stage, verdict } = need;
  for (const closed of need.closed_boxes) boxes.delete(closed);
  const texts = Object.entries(files);
  add(box, Object.fromEntries(texts.map(([name, text]) => [name, new TextEncoder().encode(text)])));
  if (verdict && !stop.aborted) listener?.verdict?.(verdict);
  const results: JobResult[] = [];
  for (const job of jobs) {
    stop.throwIfAborted();
    const done = Math.min(stage.total, stage.done + results.length + 1);
    const share = stage.total > 1 ? done / stage.total : undefined;
    listener?.progress([stage.id, done, stage.total, stage.subject ?? ""], share);
    const { made, ...result } = await run(job, boxes.get(box) ?? {}, need);
    add(box, made);
    results.push(result);
    if (result.ending === "time") listener?.timedOut?.();
    if (result.ending !== "exited") break; // the rest are likely to be as slow, and in vain
  }
  return results;
}

async function meet(need: Need, partner: Partner): Promise<[unknown, Uint8Array?]> {
  if (!("jobs" in need)) return (await partner.supply?.(need)) ?? [null];
  try {
    return [await doJobs(need, partner)];
  } catch (fault) {
    if (!(fault instanceof CannotRun)) throw fault;
    const [id, ...values] = fault.reason;
    return [{ id, values: values.map(String) }];
  }
}

/** Rejects with a Refusal, with the reason of `stop`, or with what the partner throws. */
export async function converse<Want extends keyof Conversations>(
  language: Language,
  want: Want,
  details: Conversations[Want][0],
  partner: Partner,
): Promise<Conversations[Want][1]> {
  const conversation = conversations++;
  partner.stop.throwIfAborted();
  try {
    let reply = await askEngine(language, "converse", { conversation, about: want, ...details });
    while ("need" in reply) {
      const [answer, bytes] = await meet(reply.need, partner);
      partner.stop.throwIfAborted();
      reply = await askEngine(language, "converse-further", { conversation, answer }, bytes);
    }
    return reply as Conversations[Want][1];
  } catch (fault) {
    await askEngine(language, "converse-no-more", { conversation });
    throw fault;
  }
}
