// A class in the checker: who is in it, how far the check has come, and what can be saved.
import type { Summary } from "../../engine/classroom";
import { currentTarget, isCurrent, targetLabel } from "../checker/judge";
import type { Activity } from "../checker/panel";
import type { Level } from "../checker/run";
import { stopPreparing } from "../problem/readiness";
import { byId, element, fill, keepingFocus, setAttribute, setText } from "../shared/dom";
import { askBeforeLeaving } from "../shared/leaving";
import { whenChanged, whileBusy } from "../shared/store";
import { introduction, language, say } from "../shared/words";
import { stopClass } from "./marking";
import { saveFeedback, saveMarks } from "./saving";
import { type ClassState, classroom, hasUnsavedWork, isEmpty } from "./state";
import { drawTable } from "./table";

/** For the checker's own button and progress bar, which a class shares. */
export const classActivity: Activity = {
  get isRunning() {
    return classroom.value.phase === "running";
  },
  get progress(): Activity["progress"] {
    const { roll } = classroom.value;
    if (!roll) return { words: ["page.class.reading"] };
    const [done, total] = [roll.done.size, roll.tasks.length];
    return { words: ["page.class.progress", done, total], share: done / Math.max(total, 1) };
  },
  stop(): void {
    stopClass();
    stopPreparing(); // which it may be waiting for
  },
};

function statusOf(state: ClassState): string {
  const { phase, roll } = state;
  if (isEmpty(state)) return say("page.class.begin");
  if (!roll || phase === "reading") return say("page.class.reading");
  if (phase === "ready" || phase === "running")
    return say(`page.class.${phase}`, roll.rows.length, roll.tasks.length);
  const { totals } = roll.summary[language()];
  return phase === "stopped" ? `${say("page.class.stopped")} ${totals}` : totals;
}

function notesOf({ phase, roll }: ClassState): string {
  const { files, solutions, mebibytes } = introduction().class_limits;
  const hasOtherJudge = roll?.isMarked && !isCurrent(roll.target);
  const leftOut = roll?.leftOut ?? [];
  const notes = [
    ...(roll?.changes?.[language()] ?? []),
    phase === "ready" && !roll?.isMarked && say("page.class.limits", solutions, mebibytes, files),
    hasOtherJudge && say("page.class.other-judge", targetLabel(roll.target)),
    leftOut.length > 0 && say("page.class.left-out", leftOut.length, leftOut[0]),
  ];
  return notes.filter(Boolean).join("\n");
}

const drawTally = whenChanged((tally: Summary["tally"] | undefined) => {
  const bars = (tally ?? []).flatMap(({ id, title, students }, _, [commonest]) => {
    const bar = element("b", "", String(students));
    bar.style.width = `${(100 * students) / commonest.students}%`;
    bar.dataset.mistake = id;
    return [element("span", "", title), bar];
  });
  fill(byId("class-chart"), ...bars);
  byId("class-tally").hidden = bars.length === 0;
});

const drawMode = whenChanged((isShown: boolean) =>
  keepingFocus(
    () => {
      byId("check").classList.toggle("with-class", isShown);
      byId("class").hidden = !isShown;
    },
    () => byId("view-check"),
  ),
);

export function drawClass(): void {
  const state = classroom.value;
  const { phase, roll, refusal = "" } = state;
  const hasEnded = phase === "done" || phase === "stopped" || phase === "refused";
  const judge = roll?.isMarked ? roll.target : currentTarget();
  drawMode(state.isShown);
  setText(byId("class-title"), say("page.class.title", targetLabel(judge)));
  const refused = typeof refusal === "string" ? refusal : say(...refusal);
  setText(byId("class-status"), phase === "refused" ? refused : statusOf(state));
  setText(byId("class-refusal"), phase === "refused" ? "" : refused);
  setText(byId("class-notes"), notesOf(state));
  byId("class-table").hidden = !roll;
  const isOnlyListed = !roll || (!roll.isMarked && !isCurrent(roll.target));
  byId("class-saving").hidden = isOnlyListed || !(hasEnded || (roll.isMarked && phase === "ready"));
  byId("class-late").hidden = byId("class-saving").hidden;
  drawTable(roll, state);
  drawTally(roll?.summary[language()].tally);
  setAttribute(byId("class"), "data-done", hasEnded ? phase : undefined);
}

function save(saving: Promise<void>): void {
  void whileBusy(saving.catch((fault: Error) => alert(say("page.class.unsaved", fault.message))));
}

// A class takes minutes to mark, and is not kept.
askBeforeLeaving(hasUnsavedWork);

byId("save-marks").onclick = () => save(saveMarks());
byId("save-feedback").onclick = () =>
  save(saveFeedback(byId<HTMLSelectElement>("feedback-reveal").value as Level));
