// A run of the source, on the whole suite or on the user's own deal.
import { check } from "../../engine/check";
import type { Listener } from "../../engine/conversation";
import { Refusal } from "../../engine/engine";
import type { CheckRequest, InEach, Report, Section } from "../../engine/shapes";
import { isOwn } from "../frame/place";
import { problemsRead } from "../problem/kept";
import { opener, stopPreparing } from "../problem/readiness";
import { reasonOf } from "../shared/faults";
import { inTab } from "../shared/storage";
import { Store, together } from "../shared/store";
import { type Words, introduction, language } from "../shared/words";
import { type Tab, offerTab, openTab } from "../workbench/tabs";
import { draft } from "./draft";
import { guessUnsupported } from "./guess";
import { currentTarget, isCurrent } from "./judge";

export type Level = Section["reveal"];

export type Outcome =
  | { is: "notice"; words: Words; verdict?: InEach<Section> }
  | { is: "running"; verdict?: InEach<Section> }
  | { is: "reported"; report: InEach<Report>; request: CheckRequest }
  | { is: "unjudged"; words: Words; request: CheckRequest }
  | { is: "refused"; message: string; deal: string };

export interface RunState {
  outcome?: Outcome;
  progress?: { words: Words; share?: number };
  /** The levels of the report that the reader has opened. */
  opened: Level[];
}

/** Drawing the count costs more than a small deal does. */
const PROGRESS_EVERY_MS = 100;

const runs: Run[] = [];

export const wasCutShort = inTab.get("running") === "true";
addEventListener("pagehide", () => inTab.remove("running"));

export function tooLarge(bytes: number): Words | undefined {
  const most = introduction().most_source_bytes;
  return bytes > most ? ["page.large-source", most / 2 ** 20] : undefined;
}

export function currentRequest(deal?: string): CheckRequest {
  const { source, language: toolchain } = draft.value;
  return { ...currentTarget(), toolchain, source, ...(deal !== undefined && { deal }) };
}

async function outcomeOf(
  request: CheckRequest,
  listener: Listener,
  stop: AbortSignal,
): Promise<Outcome> {
  if (request.source.trim() === "") return { is: "notice", words: ["page.no-source"] };
  const excess = tooLarge(new Blob([request.source]).size);
  if (excess) return { is: "unjudged", words: excess, request };
  const other = draft.value.origin === "guessed" && guessUnsupported(request.source);
  if (other) return { is: "unjudged", words: ["page.seems-unsupported", other], request };
  const open = request.problem ? opener(stop, listener) : undefined;
  try {
    return {
      is: "reported",
      report: await check(language(), request, listener, stop, open),
      request,
    };
  } catch (fault) {
    if (fault instanceof Refusal && request.deal !== undefined)
      return { is: "refused", message: fault.message.split("\n")[0], deal: request.deal };
    if (fault instanceof Refusal)
      return { is: "unjudged", words: ["page.problem.at-fault", fault.message], request };
    return { is: "unjudged", words: reasonOf(fault), request };
  }
}

export class Run extends Store<RunState> {
  #control = new AbortController();
  #hasRequest = false;

  /** `tab` is where its outcome shows. */
  constructor(readonly tab: Tab) {
    super({ opened: [] }, () => inTab.set("running", String(runs.some((run) => run.isRunning))));
    runs.push(this);
  }

  get isRunning(): boolean {
    return this.value.outcome?.is === "running";
  }

  /** It has started, but has yet to take its source and its problem. */
  get isWaiting(): boolean {
    return this.isRunning && !this.#hasRequest;
  }

  get progress(): RunState["progress"] {
    return this.value.progress;
  }

  /** Takes the place of any run under way. The source is taken once `objection` is known. */
  async start(objection: Promise<Words | undefined>, deal?: string): Promise<void> {
    this.#hasRequest = false;
    this.tell({ is: "running" });
    const { signal } = (this.#control = new AbortController());
    const words = await objection;
    if (isOwn()) await problemsRead();
    if (signal.aborted) return;
    this.#hasRequest = true;
    const request = currentRequest(deal);
    const outcome: Outcome = words
      ? { is: "unjudged", words, request }
      : await outcomeOf(request, this.#listener(signal), signal);
    if (signal.aborted) return;
    together(() => {
      this.update({ outcome, progress: undefined });
      if (isCurrent(request)) offerTab(this.tab);
    });
  }

  /** Shows it, and opens its tab. */
  tell(outcome: Outcome): void {
    together(() => {
      this.show(outcome);
      openTab(this.tab);
    });
  }

  /** Nothing more is heard of a run under way. */
  show(outcome?: Outcome): void {
    if (this.isRunning) this.#control.abort();
    this.update({ outcome, progress: undefined, opened: [] });
  }

  stop(): void {
    const { outcome } = this.value;
    if (outcome?.is !== "running") return;
    this.show({ is: "notice", words: ["page.stopped"], verdict: outcome.verdict });
    stopPreparing(); // which it may be waiting for
  }

  #listener(stop: AbortSignal): Listener {
    let shownAt = -Infinity;
    let shownVerdict = "";
    return {
      progress: (words, share) => {
        const isSameStage = words[0] === this.value.progress?.words[0];
        const isTooSoon = isSameStage && performance.now() - shownAt < PROGRESS_EVERY_MS;
        if (stop.aborted || isTooSoon) return;
        shownAt = performance.now();
        this.update({ progress: { words, share } });
      },
      verdict: (verdict) => {
        if (stop.aborted || JSON.stringify(verdict) === shownVerdict) return;
        shownVerdict = JSON.stringify(verdict);
        this.update({ outcome: { is: "running", verdict } });
      },
    };
  }
}

export const fullRun = new Run("result");
export const ownRun = new Run("input");
