// Opens a class, or adds late work to it. Its files are read at once, and never again.
import { Refusal, askEngine } from "../../engine/engine";
import { withProblem } from "../../engine/problem";
import { type Target, currentTarget } from "../checker/judge";
import { allRead } from "../checker/reading";
import { problemsRead } from "../problem/kept";
import { objectionToProblem } from "../problem/opening";
import { opener } from "../problem/readiness";
import { currentGame, isOwn } from "../frame/place";
import { messageOf } from "../shared/faults";
import { whileBusy } from "../shared/store";
import { language, say, wordsLoaded } from "../shared/words";
import { type Entry, list } from "./listing";
import { type ClassState, type Roll, classroom, tasksLeft } from "./state";

const MOST_NAMES_ASKED_ABOUT = 20;

let opening: Promise<unknown> = wordsLoaded;

export const classOpened = (): Promise<unknown> => opening;

function phaseOf(roll: Roll | undefined): ClassState["phase"] {
  if (!roll) return "refused";
  const { phase } = classroom.value;
  if (phase === "running" || phase === "stopped") return phase;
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

type Opening = "class-open" | "class-unmark";

async function unmarkedOn(target: Target, want: Opening, leftOut: string[]): Promise<Roll> {
  const secret = crypto.getRandomValues(new BigUint64Array(1)).join();
  const whole = await askEngine(language(), want, { game: target.game, secret });
  return { ...whole, target, leftOut, done: new Set(), isMarked: false };
}

/** A problem of one's own may not be ready yet, so until Check the class waits under a game. */
const opened = (leftOut: string[]): Promise<Roll> =>
  unmarkedOn(isOwn() ? { game: currentGame().name } : currentTarget(), "class-open", leftOut);

async function unmarked(leftOut: string[], stop: AbortSignal): Promise<Roll> {
  if (!isOwn()) return unmarkedOn(currentTarget(), "class-unmark", leftOut);
  await Promise.all([allRead(), problemsRead()]);
  const objection = objectionToProblem();
  if (objection) throw new Refusal(say(...objection));
  const [target, open] = [currentTarget(), opener(stop)];
  return withProblem(() => open().then(() => unmarkedOn(target, "class-unmark", leftOut)));
}

export function openClass(entries: Entry[]): Promise<unknown> {
  return change(async () => {
    classroom.update({ roll: undefined }); // one that was chosen just before may have arrived
    return opened(await takeIn(entries, false));
  });
}

/** For the judge that is chosen now. */
export function unmarkClass(stop: AbortSignal): Promise<unknown> {
  return change(() => unmarked(classroom.value.roll?.leftOut ?? [], stop));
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
    if (!roll) return opened(await takeIn(entries, false));
    const leftOut = [...new Set([...roll.leftOut, ...(await takeIn(entries, true))])];
    const { replaced } = await askEngine(language(), "class-compare", {});
    if (roll.isMarked && !mayReplace(replaced)) return roll;
    return { ...roll, ...(await askEngine(language(), "class-add", {})), leftOut, done: new Set() };
  });
}
