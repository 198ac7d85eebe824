// Opens a class, or adds late work to it. Its files are read at once, and never again.
import type { WholeClass } from "../../engine/classroom";
import { askEngine } from "../../engine/engine";
import { currentTarget } from "../checker/judge";
import { allRead } from "../checker/reading";
import { currentProblem, problemsRead } from "../problem/kept";
import { whenReady } from "../problem/readiness";
import { isOwn } from "../frame/place";
import { whileBusy } from "../shared/store";
import { language, say, wordsLoaded } from "../shared/words";
import { type Entry, list } from "./listing";
import { type ClassState, type Roll, classroom, tasksLeft } from "./state";

const MOST_NAMES_ASKED_ABOUT = 20;

let opening: Promise<unknown> = wordsLoaded;

export const classOpened = (): Promise<unknown> => opening;

const messageOf = (fault: unknown): string => (fault instanceof Error ? fault.message : `${fault}`);

function phaseOf(roll: Roll | undefined): ClassState["phase"] {
  if (!roll) return "refused";
  if (classroom.value.phase === "running") return "running";
  if (tasksLeft(roll).length === 0) return roll.isMarked ? "done" : "ready";
  return roll.done.size > 0 ? "stopped" : "ready";
}

/** In turn, so that the engine's class and the page's are always the same one. */
function change(next: () => Promise<Roll | undefined>): Promise<unknown> {
  const turn = opening.then(async () => {
    const result = await next().then(
      (roll) => ({ roll, refusal: undefined }),
      (fault) => ({ roll: classroom.value.roll, refusal: messageOf(fault) }),
    );
    const phase = opening === turn ? phaseOf(result.roll) : classroom.value.phase;
    classroom.update({ ...result, phase, opened: undefined });
  });
  void whileBusy((opening = turn));
  return turn;
}

/** Gives the files that are left out. One that cannot be read gets a row that says so. */
async function takeIn(entries: Entry[], is_late: boolean): Promise<string[]> {
  const { chosen, files } = await list(entries);
  const { wanted, left_out } = await askEngine(language(), "class-list", { chosen, is_late });
  for (const path of wanted) {
    const buffer = await files
      .get(path)
      ?.arrayBuffer()
      .catch(() => undefined);
    if (buffer) await askEngine(language(), "class-read", { path }, new Uint8Array(buffer));
  }
  return left_out;
}

async function unmarked(want: "class-open" | "class-unmark", leftOut: string[]): Promise<Roll> {
  if (isOwn()) await Promise.all([allRead(), problemsRead()]);
  const target = currentTarget();
  const secret = crypto.getRandomValues(new BigUint64Array(1)).join();
  const ask = (): Promise<WholeClass> => askEngine(language(), want, { game: target.game, secret });
  const whole = await (target.problem ? whenReady(currentProblem(), ask) : ask());
  return { ...whole, target, leftOut, done: new Set(), isMarked: false };
}

export function openClass(entries: Entry[]): Promise<unknown> {
  return change(async () => {
    classroom.update({ roll: undefined }); // one that was chosen just before may have arrived
    return unmarked("class-open", await takeIn(entries, false));
  });
}

/** For the judge that is chosen now. */
export function unmarkClass(): Promise<unknown> {
  return change(() => unmarked("class-unmark", classroom.value.roll?.leftOut ?? []));
}

/** The files that the browser let down are waiting again. */
export function retryClass(): Promise<unknown> {
  return change(async () => {
    const { roll } = classroom.value;
    return (
      roll && { ...roll, ...(await askEngine(language(), "class-retry", {})), done: new Set() }
    );
  });
}

function mayReplace(names: string[]): boolean {
  const more = names.length > MOST_NAMES_ASKED_ABOUT ? ["…"] : [];
  const shown = [...names.slice(0, MOST_NAMES_ASKED_ABOUT), ...more].join(", ");
  return names.length === 0 || confirm(say("page.class.replace", shown));
}

export function addToClass(entries: Entry[]): Promise<unknown> {
  return change(async () => {
    const { roll } = classroom.value;
    if (!roll) return unmarked("class-open", await takeIn(entries, false));
    const leftOut = [...new Set([...roll.leftOut, ...(await takeIn(entries, true))])];
    const { replaced } = await askEngine(language(), "class-compare", {});
    if (roll.isMarked && !mayReplace(replaced)) return roll;
    return { ...roll, ...(await askEngine(language(), "class-add", {})), leftOut, done: new Set() };
  });
}
