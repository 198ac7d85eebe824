// The problem's programs are built, and its tests made, while the user is still at the editor.
import type { Listener } from "../../engine/conversation";
import { Refusal } from "../../engine/engine";
import { openProblem, withProblem } from "../../engine/problem";
import type { ProblemFacts } from "../../engine/shapes";
import { Unjudged } from "../../sandbox/unjudged";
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

function messageOf(fault: unknown): string {
  if (fault instanceof Refusal) return fault.message;
  return say(
    ...(fault instanceof Unjudged ? fault.reason : (["page.broke", String(fault)] as Words)),
  );
}

/** Makes it the engine's, within `withProblem`. Rejects with a Refusal, or the reason of `stop`. */
export async function makeReady(
  problem: KeptProblem,
  stop: AbortSignal,
  listener?: Listener,
): Promise<void> {
  const lack = lackOf(problem);
  if (lack) throw new Refusal(say(...lack), null);
  const tell = (readiness: Readiness): void => {
    if (problem.version === currentProblem().version)
      last.update({ version: problem.version, readiness });
  };
  let said = "";
  const progress = (words: Words): void => {
    if (stop.aborted || String(words) === said) return;
    said = String(words);
    tell({ is: "working", words });
    listener?.progress(words);
  };
  try {
    const facts = await openProblem(language(), folderOf(problem), { progress }, stop);
    lastFacts.set(problem.id, facts);
    tell({ is: "ready", facts });
  } catch (fault) {
    if (!stop.aborted) tell({ is: "refused", message: messageOf(fault) });
    else if (said && stop !== background.signal && !stop.reason?.isReplaced)
      tell({ is: "stopped" });
    throw stop.aborted ? fault : new Refusal(messageOf(fault), null);
  }
}

/** For a class, whose work cannot be stopped by itself. `then` has the engine's problem to itself. */
export function whenReady<Result>(
  problem: KeptProblem,
  then: () => Promise<Result>,
): Promise<Result> {
  if (background.signal.aborted) background = new AbortController();
  const { signal } = background;
  return withProblem(() =>
    makeReady(problem, signal).then(then, (fault) =>
      Promise.reject(signal.aborted ? new Error(say("page.stopped")) : fault),
    ),
  );
}

/** In place of any that is under way. Typing goes on, so it waits unless it is `atOnce`. */
export function prepareProblem(problem: KeptProblem | undefined, atOnce: boolean): void {
  background.abort({ isReplaced: true });
  const { signal } = (background = new AbortController());
  if (!problem) return;
  last.update({ version: problem.version, readiness: WAITING });
  const start = (): void => void withProblem(() => makeReady(problem, signal)).catch(() => {});
  setTimeout(() => signal.aborted || start(), atOnce ? 0 : QUIET_MS);
}

export function stopPreparing(): void {
  if (readiness().is !== "working") return;
  background.abort();
  last.update({ version: currentProblem().version, readiness: { is: "stopped" } });
}
