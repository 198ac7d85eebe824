// Opens a class, and checks its files.
import { check } from "../../engine/check";
import type { Task } from "../../engine/classroom";
import { askEngine } from "../../engine/engine";
import { runtimes } from "../../languages/runtimes";
import { FrameCrashed } from "../../sandbox/frame";
import { Unjudged } from "../../sandbox/unjudged";
import { currentJudge } from "../checker/judge";
import { fullRun, ownRun } from "../checker/run";
import { together, whileBusy } from "../shared/store";
import { language, wordsLoaded } from "../shared/words";
import { runInLanes } from "./lanes";
import { type Entry, type Listing, list } from "./listing";
import { type Roll, classroom } from "./state";

let opening: Promise<unknown> = wordsLoaded;
let control = new AbortController();

const messageOf = (fault: unknown): string => (fault instanceof Error ? fault.message : `${fault}`);

/** In turn, so that the engine's class and the page's are always the same one. */
function open(listed: () => Promise<Listing>): Promise<unknown> {
  const turn = opening.then(async () => {
    try {
      const { word: game } = currentJudge();
      const listing = await listed();
      const { chosen } = listing;
      const { left_out, ...rest } = await askEngine(language(), "class-open", { game, chosen });
      if (opening !== turn) return;
      const roll = { ...rest, listing, game, leftOut: left_out, done: new Map() };
      const { phase } = classroom.value;
      classroom.update({ roll, opened: undefined, phase: phase === "running" ? phase : "ready" });
    } catch (fault) {
      if (opening !== turn) return;
      classroom.update({ roll: undefined, phase: "refused", refusal: messageOf(fault) });
    }
  });
  void whileBusy((opening = turn));
  return turn;
}

export function chooseClass(entries: Entry[]): void {
  together(() => {
    stopClass();
    showClass();
    classroom.update({ phase: "reading", roll: undefined, refusal: undefined });
    void open(() => list(entries));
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

async function sourceOf({ listing }: Roll, task: Task, stop: AbortSignal): Promise<string> {
  const buffer = await listing.files
    .get(task.path)
    ?.arrayBuffer()
    .catch(() => undefined);
  if (!buffer) throw new Unjudged("page.class.unreadable", task.path);
  stop.throwIfAborted();
  const bytes = [...new Uint8Array(buffer)];
  return (await askEngine(language(), "class-read", { ...task, bytes })).source;
}

async function finish(
  listed: Roll,
  task: Task,
  source: string,
  unjudged?: string[],
): Promise<void> {
  const { row, summary } = await askEngine(language(), "class-row", { ...task, unjudged });
  const { roll } = classroom.value;
  if (roll?.tasks !== listed.tasks) return;
  const rows = roll.rows.map((old, student) => (student === task.student ? row : old));
  classroom.update({
    roll: { ...roll, rows, summary, done: new Map(roll.done).set(task, source) },
  });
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
  const listener = { progress() {}, verdict() {}, timedOut: () => hadCompany() && giveUp() };
  stop.addEventListener("abort", giveUp);
  classroom.update({ underWay: [...classroom.value.underWay, task] });
  let source = "";
  try {
    source = await sourceOf(roll, task, stop);
    const { toolchain } = task;
    const request = { game: roll.game, toolchain, source, steps: false, in_class: task };
    await check(language(), request, listener, own.signal);
    if (classroom.value.roll?.tasks === roll.tasks) await finish(roll, task, source);
    return true;
  } catch (fault) {
    if (own.signal.aborted || (fault instanceof FrameCrashed && hadCompany())) return false;
    const reason = fault instanceof Unjudged ? fault.reason : ["page.broke", String(fault)];
    await finish(roll, task, source, reason);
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
  if (phase === "running" || phase === "refused") return;
  const { signal } = (control = new AbortController());
  classroom.update({ phase: "running" });
  await opening;
  const before = classroom.value.roll;
  if (before && !signal.aborted && before.game !== currentJudge().word)
    await open(async () => before.listing);
  const { roll } = classroom.value;
  if (!roll || signal.aborted) return;
  const rest = roll.tasks.filter((task) => !roll.done.has(task));
  await runInLanes(
    rest,
    {
      lanes: navigator.hardwareConcurrency || 1,
      runtimeOf: ({ toolchain }) => runtimes[toolchain]?.runtime,
      attempt: (task, hadCompany) => attempt(roll, task, hadCompany, signal),
    },
    signal,
  );
  if (!signal.aborted) classroom.update({ phase: "done" });
}
