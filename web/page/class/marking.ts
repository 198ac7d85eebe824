// What a teacher does with a class, and the check of its files.
import { check } from "../../engine/check";
import type { Task } from "../../engine/classroom";
import { askEngine } from "../../engine/engine";
import { runtimes } from "../../languages/runtimes";
import { FrameCrashed } from "../../sandbox/frame";
import { currentTarget, isCurrent } from "../checker/judge";
import { fullRun, ownRun } from "../checker/run";
import { reasonOf } from "../shared/faults";
import { together } from "../shared/store";
import { type Words, language, say } from "../shared/words";
import { runInLanes } from "./lanes";
import type { Entry } from "./listing";
import { addToClass, classOpened, openClass, retryClass, unmarkClass } from "./opening";
import { type Roll, classroom, hasUnsavedWork, isEmpty, tasksLeft } from "./state";

let control = new AbortController();

export function chooseClass(entries: Entry[]): void {
  if (hasUnsavedWork() && !confirm(say("page.class.drop-for-class"))) return showClass();
  together(() => {
    stopClass();
    showClass();
    classroom.update({ phase: "reading", roll: undefined, refusal: undefined });
    void openClass(entries);
  });
}

export function addLateWork(entries: Entry[]): void {
  together(() => {
    stopClass();
    showClass();
    classroom.update({ phase: "reading", refusal: undefined });
    void addToClass(entries);
  });
}

export function showClass(): void {
  together(() => {
    for (const run of [fullRun, ownRun]) run.stop();
    classroom.update({ isShown: true });
  });
}

/** The class is kept, with its marks. */
export function showEditor(): void {
  together(() => {
    stopClass();
    classroom.update({ isShown: false });
  });
}

export function stopClass(): void {
  control.abort();
  if (classroom.value.phase === "running") classroom.update({ phase: "stopped", underWay: [] });
}

async function finish(task: Task, unjudged?: string[]): Promise<void> {
  if (!classroom.value.roll?.tasks.includes(task)) return;
  const { row, summary } = await askEngine(language(), "class-row", { ...task, unjudged });
  const { roll } = classroom.value;
  if (!roll?.tasks.includes(task)) return;
  const rows = roll.rows.map((old, student) => (student === task.student ? row : old));
  const done = new Set(roll.done).add(task);
  classroom.update({ roll: { ...roll, rows, summary, done, isMarked: true } });
}

/** The engine keeps the report. Gives false if the check was given up, to be done again. */
async function attempt(
  roll: Roll,
  task: Task,
  hadCompany: () => boolean,
  stop: AbortSignal,
): Promise<boolean> {
  const own = new AbortController();
  const giveUp = (): void => own.abort();
  const listener = { progress() {}, timedOut: () => hadCompany() && giveUp() };
  stop.addEventListener("abort", giveUp);
  classroom.update({ underWay: [...classroom.value.underWay, task] });
  try {
    const [{ text: source }] = roll.rows[task.student].sources[task.file];
    const { toolchain } = task;
    const request = { ...roll.target, toolchain, source, steps: false, in_class: task };
    await check(language(), request, listener, own.signal);
    await finish(task);
    return true;
  } catch (fault) {
    if (own.signal.aborted || (fault instanceof FrameCrashed && hadCompany())) return false;
    await finish(task, reasonOf(fault));
    return true;
  } finally {
    stop.removeEventListener("abort", giveUp);
    if (!stop.aborted)
      classroom.update({ underWay: classroom.value.underWay.filter((one) => one !== task) });
  }
}

/** It goes on with the files that are not done. Only under another judge does it start afresh. */
export async function startClass(): Promise<void> {
  const { phase } = classroom.value;
  const hasOtherJudge = (): boolean => {
    const { roll } = classroom.value;
    return roll !== undefined && !isCurrent(roll.target);
  };
  if (phase === "running" || (phase === "refused" && !classroom.value.roll)) return;
  if (isEmpty(classroom.value)) return classroom.update({ refusal: ["page.class.none"] });
  const hasRetries = classroom.value.roll?.rows.some((row) => row.is_worth_retrying);
  if (hasOtherJudge()) {
    if (hasUnsavedWork() && !confirm(say("page.class.drop-for-judge"))) return;
  } else if (phase === "done" && !hasRetries) {
    return classroom.update({ refusal: ["page.class.nothing-new"] });
  }
  const isOnlyRetry = phase === "done" && !hasOtherJudge();
  const { signal } = (control = new AbortController());
  const agreed = currentTarget();
  classroom.update({ phase: "running", refusal: undefined });
  await classOpened();
  const hasNoMarks = !classroom.value.roll?.isMarked;
  if (!signal.aborted && hasOtherJudge() && (hasNoMarks || isCurrent(agreed)))
    await unmarkClass(signal);
  else if (!signal.aborted && hasRetries) await retryClass();
  const { roll, refusal } = classroom.value;
  if (!roll || signal.aborted) return;
  // The problem that is chosen now is at fault, or has changed meanwhile.
  if (hasOtherJudge() && refusal && !roll.isMarked) return classroom.update({ phase: "refused" });
  if (hasOtherJudge() && (refusal || !roll.isMarked)) return stopClass();
  await runInLanes(
    tasksLeft(roll),
    {
      lanes: roll.target.problem ? 1 : navigator.hardwareConcurrency || 1,
      runtimeOf: ({ toolchain }) => runtimes[toolchain]?.runtime,
      attempt: (task, hadCompany) => attempt(roll, task, hadCompany, signal),
    },
    signal,
  );
  const remark: Words | undefined = isOnlyRetry ? ["page.class.only-retried"] : undefined;
  if (!signal.aborted) classroom.update({ phase: "done", refusal: remark });
}
