// The problem's programs are built, and its tests made, while the user is still at the editor.
import type { Listener } from "../../engine/conversation";
import { Refusal } from "../../engine/engine";
import { openProblem, withProblem } from "../../engine/problem";
import type { ProblemFacts } from "../../engine/shapes";
import { messageOf } from "../shared/faults";
import { Store } from "../shared/store";
import { type Words, language, say } from "../shared/words";
import { TABLE, folderOf, isUntouched } from "./folder";
import { type KeptProblem, currentProblem } from "./kept";

export type Readiness =
  | { is: "lacking"; words: Words }
  | { is: "working"; words: Words }
  | { is: "stopped" }
  | { is: "refused"; message: string }
  | { is: "ready"; facts: ProblemFacts };

const QUIET_MS = 600;
const WAITING: Readiness = { is: "working", words: ["stage.preparing"] };

const last = new Store<{ version?: string; readiness: Readiness }>({ readiness: WAITING });
/** By the problem's id. They serve the editor while a change is being prepared. */
const lastFacts = new Map<string, ProblemFacts>();
let background = new AbortController();
/** Stop ends all that has been asked for, whether it is under way or waiting. */
let stopping = new AbortController();

function lackOf(problem: KeptProblem): Words | undefined {
  if (isUntouched(problem)) return ["page.problem.begin"];
  const paths = Object.keys(folderOf(problem).files);
  if (problem.style === "function")
    return paths.includes(TABLE) ? undefined : ["page.problem.lacks-table"];
  const isTyped = Object.values(problem.files).every((contents) => typeof contents === "string");
  const hasInputs = paths.some((path) => /^(?!correct|metadata)/.test(path));
  return isTyped && !hasInputs ? ["page.problem.lacks-sample"] : undefined;
}

export function readiness(): Readiness {
  const problem = currentProblem();
  const words = lackOf(problem);
  if (words) return { is: "lacking", words };
  return last.value.version === problem.version ? last.value.readiness : WAITING;
}

export const problemFacts = (): ProblemFacts | undefined => lastFacts.get(currentProblem().id);

async function makeReady(
  problem: KeptProblem,
  stop: AbortSignal,
  listener?: Listener,
): Promise<void> {
  const lack = lackOf(problem);
  if (lack) throw new Refusal(say(...lack), null);
  let told: Readiness | undefined;
  const tell = (readiness: Readiness): void => {
    if (problem.version === currentProblem().version)
      last.update({ version: problem.version, readiness: (told = readiness) });
  };
  const progress = (words: Words): void => {
    if (stop.aborted || (told?.is === "working" && String(told.words) === String(words))) return;
    tell({ is: "working", words });
    listener?.progress(words);
  };
  try {
    const facts = await openProblem(language(), folderOf(problem), { progress }, stop);
    lastFacts.set(problem.id, facts);
    tell({ is: "ready", facts });
  } catch (fault) {
    if (stop.aborted && last.value.readiness === told) tell({ is: "stopped" });
    if (stop.aborted) throw new Refusal(say("page.stopped"), null);
    tell({ is: "refused", message: messageOf(fault) });
    // Its other lines may quote the right solution.
    throw new Refusal(messageOf(fault).split("\n")[0], null);
  }
}

/**
 * Gives work for `withProblem`, which makes the current problem the engine's. It rejects with a
 * Refusal.
 */
export function opener(stop?: AbortSignal, listener?: Listener): () => Promise<void> {
  const problem = currentProblem();
  const either = new AbortController();
  for (const signal of [stop, stopping.signal])
    signal?.addEventListener("abort", () => either.abort());
  return () => makeReady(problem, either.signal, listener);
}

/** In place of any that is under way. Typing goes on, so it waits unless it is `atOnce`. */
export function prepareProblem(atOnce: boolean): void {
  leaveProblem();
  const open = opener(background.signal);
  last.update({ version: currentProblem().version, readiness: WAITING });
  setTimeout(() => withProblem(open).catch(() => {}), atOnce ? 0 : QUIET_MS);
}

export function leaveProblem(): void {
  background.abort();
  background = new AbortController();
}

export function stopPreparing(): void {
  if (readiness().is !== "working") return;
  stopping.abort();
  stopping = new AbortController();
  last.update({ version: currentProblem().version, readiness: { is: "stopped" } });
}
