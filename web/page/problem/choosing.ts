// Going from one problem to another. Each has its own source in the editor.
import { draft, dropSourceOf, replace, sourceOf } from "../checker/draft";
import { fullRun, ownRun } from "../checker/run";
import { together } from "../shared/store";
import { isUntouched } from "./folder";
import {
  type KeptProblem,
  currentProblem,
  forgetProblem,
  keepProblem,
  newId,
  problems,
} from "./kept";

const isWorthless = (problem: KeptProblem): boolean =>
  isUntouched(problem) && !sourceOf(problem.id).source.trim();

function turnTo(id: string): void {
  together(() => {
    // One that waits for the problem to be opened is to run on it.
    for (const run of [fullRun, ownRun]) if (!run.isWaiting) run.show();
    problems.update({ chosen: id });
  });
}

export function chooseProblem(id: string): void {
  const left = currentProblem();
  if (id === left.id) return;
  if (problems.value.all?.includes(left) && isWorthless(left)) forgetProblem(left.id);
  turnTo(id);
}

export function deleteProblem(): void {
  const { id } = currentProblem();
  turnTo(problems.value.all?.filter((one) => one.id !== id).at(-1)?.id ?? newId());
  forgetProblem(id);
  dropSourceOf(id);
}

/**
 * It takes no other's place, unless that is still blank. A folder that is opened again, as after an
 * edit, starts with the source that it had.
 */
export function addProblem(parts: Pick<KeptProblem, "name" | "style" | "files" | "origin">): void {
  const namesakes = (problems.value.all ?? []).filter(
    ({ name }) => name !== "" && name === parts.name,
  );
  const namesake = namesakes.sort((a, b) => a.time - b.time).at(-1);
  const id = isUntouched(currentProblem()) ? currentProblem().id : newId();
  keepProblem({ ...parts, id, version: id, time: Date.now() });
  chooseProblem(id);
  const earlier = namesake && sourceOf(namesake.id);
  if (earlier?.source && !draft.value.source) replace(earlier.source, earlier.language);
}
