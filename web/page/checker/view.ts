// The checker: the source with its language and judge, and the two ways to run it.
import { prepare } from "../../engine/check";
import type { Game } from "../../engine/shapes";
import { WHOLE_NUMBER } from "../../languages/editor";
import { editors } from "../../languages/editors";
import { currentGame, go, isOwn } from "../frame/place";
import { drafted } from "../problem/programs";
import { byId, fill, setValue } from "../shared/dom";
import { whenChanged } from "../shared/store";
import { introduction, language, say } from "../shared/words";
import { drawTrace, runningLine } from "../trace/view";
import { type Draft, currentSlot, draft, edit, knownLanguage, replace } from "./draft";
import { drawEarlier } from "./earlier";
import { Editor } from "./editor";
import { drawFullCheck, startCheck } from "./full-check";
import { currentJudge, isCurrent, judgeLabel, judgesOf } from "./judge";
import { drawOwnDeal } from "./own-deal";
import { type Run, fullRun, ownRun } from "./run";
import { drawUnkept } from "./unkept";

const languageBox = byId<HTMLSelectElement>("source-language");
const judgeBox = byId<HTMLSelectElement>("judge");
const editor = new Editor(byId("editor"), draft.value.source, { edited: edit, run: startCheck });

const drawOptions = whenChanged((game: Game) => {
  fill(judgeBox, ...judgesOf(game).map(({ word }) => new Option(judgeLabel(word), word)));
  fill(languageBox, ...introduction().languages.map(({ name }) => new Option(name)));
});

const dressEditor = whenChanged((name: string) =>
  editor.dress(editors[name].highlighting, say("page.editor"), say("page.editor-help")),
);
const markLine = whenChanged((line: number | undefined) => editor.mark("faulty", line));
const markStep = whenChanged((line: number | undefined) => editor.mark("running", line));

const loadRuntime = whenChanged((name: string | undefined) => name && prepare(name));
const followDraft = whenChanged((now: Draft) => {
  editor.show(now.source);
  loadRuntime(knownLanguage(now));
});

/** Undo must not bring in another problem's source. */
const followSlot = whenChanged(() => editor.forgetHistory());

/** The mark would give away what a closed level tells, and mean nothing for another source or problem. */
function faultyLine({ value: { outcome, opened } }: Run): number | undefined {
  if (outcome?.is !== "reported" || outcome.request.source !== draft.value.source) return undefined;
  if (!isCurrent(outcome.request)) return undefined;
  const { line, line_reveal: level } = outcome.report[language()];
  return line && (level === "deal" || opened.includes(level)) ? line : undefined;
}

export function drawChecker(): void {
  drawOptions(currentGame());
  judgeBox.hidden = isOwn();
  setValue(judgeBox, currentJudge().word);
  setValue(languageBox, draft.value.language);
  followDraft(draft.value);
  followSlot(currentSlot());
  dressEditor(draft.value.language, language(), isOwn());
  markLine(faultyLine(ownRun) ?? faultyLine(fullRun), draft.value.source);
  drawEarlier();
  drawUnkept();
  drawFullCheck();
  drawOwnDeal();
  drawTrace();
  markStep(runningLine(draft.value.source), draft.value.source);
}

languageBox.onchange = () => draft.update({ language: languageBox.value, origin: "chosen" });
judgeBox.onchange = () => go({ word: judgeBox.value });
byId("template").onclick = () => {
  const name = draft.value.language;
  const { style } = currentJudge();
  const signature = !isOwn()
    ? currentGame()
    : style === "program"
      ? { fields: [] }
      : drafted.value.last;
  if (!signature)
    return fullRun.tell({ is: "notice", words: ["page.problem.template-needs-table"] });
  const result = "result" in signature ? signature.result : WHOLE_NUMBER;
  replace(editors[name].templates[style](signature.fields, result), name);
  editor.focus();
};
