// "My own problem": which one it is, whether it is ready, and the ways to get another.
import {
  byId,
  drawButtons,
  element,
  fill,
  fold,
  keepingFocus,
  onSinglePress,
  setAttribute,
  setText,
  setValue,
} from "../shared/dom";
import { askBeforeLeaving } from "../shared/leaving";
import { offerFiles } from "../shared/file-box";
import { withCode } from "../shared/sections";
import { whenChanged, whileBusy } from "../shared/store";
import { language, say } from "../shared/words";
import { draft } from "../checker/draft";
import { startCheck } from "../checker/full-check";
import { showEditor } from "../class/marking";
import { archive, findInArchive, readKeptArchive, search } from "./archive";
import { chooseProblem, deleteProblem } from "./choosing";
import { isUntouched, nameOf, textOf } from "./folder";
import { drawForm } from "./form";
import {
  type KeptProblem,
  currentProblem,
  keepProblem,
  newId,
  problems,
  problemsRead,
  rememberChoice,
} from "./kept";
import {
  addToProblem,
  openExample,
  openFromArchive,
  openProblemFiles,
  opening,
  saveProblem,
} from "./opening";
import { drawPrograms } from "./programs";
import {
  type Readiness,
  leaveProblem,
  prepareProblem,
  readiness,
  stopPreparing,
} from "./readiness";

const panel = byId("problem");
const listBox = byId<HTMLSelectElement>("problem-list");
const searchBox = byId<HTMLInputElement>("archive-search");
const form = byId<HTMLDetailsElement>("problem-form");

const load = whenChanged(() => void whileBusy(Promise.all([problemsRead(), readKeptArchive()])));

let followed: KeptProblem | undefined;

/** Undefined while a game is shown. */
const follow = whenChanged((problem: KeptProblem | undefined) => {
  const isAnother = problem?.time !== followed?.time || problem?.id !== followed?.id;
  const hasOtherFiles = isAnother || problem?.files !== followed?.files;
  followed = problem;
  if (hasOtherFiles && opening.value.refusal) opening.update({ refusal: undefined });
  if (!problem) return leaveProblem();
  prepareProblem(isAnother);
  if (!isAnother) return;
  rememberChoice();
  form.open = isUntouched(problem) || readiness().is === "lacking";
});

/** A refusal is in the language of the moment. */
const followLanguage = whenChanged(() => readiness().is === "refused" && prepareProblem(true));

function labelOf(problem: KeptProblem, all: KeptProblem[]): string {
  const hasNamesake = all.some((other) => other !== problem && nameOf(other) === nameOf(problem));
  const time = new Date(problem.time).toLocaleString(language(), {
    dateStyle: "short",
    timeStyle: "medium",
  });
  return hasNamesake ? `${nameOf(problem)} (${time})` : nameOf(problem);
}

const drawList = whenChanged((kept: KeptProblem[], current: KeptProblem) => {
  const all = [...new Set([...kept, current])].sort((a, b) => b.time - a.time);
  fill(listBox, ...all.map((one) => new Option(labelOf(one, all), one.id)));
  setValue(listBox, current.id);
  for (const id of ["problem-new", "problem-save"]) byId(id).hidden = isUntouched(current);
  byId("problem-delete").hidden = !kept.includes(current);
  setText(byId("problem-description"), textOf(current.files["description.md"]).trim());
});

function statusOf(state: Readiness): string {
  switch (state.is) {
    case "ready":
      return say("page.problem.ready", state.facts.summary[language()].join(" · "));
    case "refused":
      return state.message;
    case "stopped":
      return say("page.stopped");
    default:
      return say(...state.words);
  }
}

const drawStatus = whenChanged((is: Readiness["is"], status: string) => {
  const [first, ...rest] = status.split("\n");
  fill(
    byId("problem-status"),
    element("p", "", ...withCode(first)),
    rest.length > 0 && fold("", say("page.problem.details"), element("pre", "", rest.join("\n"))),
  );
  setAttribute(panel, "data-state", is);
  keepingFocus(
    () => {
      byId("problem-progress").hidden = byId("problem-stop").hidden = is !== "working";
      byId("problem-again").hidden = is !== "stopped" && is !== "refused";
    },
    () => listBox,
  );
});

const drawSearch = whenChanged(
  ({ isShown, query }: typeof search.value, { kept, isRefused }: typeof archive.value) => {
    const found = findInArchive(query);
    byId("archive").hidden = !isShown;
    setAttribute(byId("problem-archive"), "aria-pressed", isShown);
    searchBox.hidden = !kept;
    const use = !kept
      ? "how"
      : query.trim() && found.length === 0
        ? "none"
        : isRefused
          ? "unkept"
          : "use";
    setText(byId("archive-use"), say(`page.problem.archive-${use}`, kept?.listed.length ?? 0));
    drawButtons(byId("archive-found"), found, (choice, one) => {
      fill(choice, element("span", "soft", one.place.replace(/^boj\//, "")), " ", one.title);
      choice.onclick = () => {
        keepingFocus(
          () => search.update({ isShown: false }),
          () => listBox,
        );
        openFromArchive(one);
      };
    });
  },
);

export function drawProblem(isShown: boolean): void {
  panel.hidden = !isShown;
  if (isShown) load();
  const { all, isRefused, unkept } = problems.value;
  const problem = isShown && all ? currentProblem() : undefined;
  // A source must not be left with no problem to be found under.
  if (problem && !all?.includes(problem) && draft.value.source.trim()) return keepProblem(problem);
  follow(problem);
  panel.inert = !problem;
  const { underWay, refusal } = opening.value;
  const state: Readiness =
    underWay > 0 ? { is: "working", words: ["page.problem.opening"] } : readiness();
  setAttribute(
    panel,
    "data-ready",
    problem && state.is === "ready" && !refusal ? "true" : undefined,
  );
  if (!problem || !all) return;
  followLanguage(language());
  drawList(all, problem, language());
  drawStatus(state.is, statusOf(state));
  setText(
    byId("problem-refusal"),
    refusal ??
      (isRefused
        ? say(
            "page.problem.unkept",
            all
              .filter(({ id }) => unkept.includes(id))
              .map(nameOf)
              .join(", "),
          )
        : ""),
  );
  drawSearch(search.value, archive.value, language());
  drawForm(problem);
  drawPrograms(problem);
}

offerFiles("problem-file", ["problem-choose-file", "archive-choose"], openProblemFiles);
offerFiles("problem-folder", ["problem-choose-folder"], openProblemFiles);
offerFiles("problem-more-files", ["add-files"], addToProblem);
listBox.onchange = () => chooseProblem(listBox.value);
onSinglePress(byId("problem-new"), () => chooseProblem(newId()));
onSinglePress(byId("problem-example"), () => {
  showEditor();
  openExample();
  startCheck();
});
onSinglePress(byId("problem-stop"), stopPreparing);
onSinglePress(byId("problem-again"), () => prepareProblem(true));
byId("problem-save").onclick = () => void whileBusy(saveProblem());
byId("problem-delete").onclick = () => {
  if (confirm(say("page.problem.delete-it", nameOf(currentProblem())))) deleteProblem();
};
byId("problem-archive").onclick = () => {
  search.update({ isShown: !search.value.isShown });
  searchBox.focus();
};
searchBox.oninput = () => search.update({ query: searchBox.value });
searchBox.onkeydown = ({ key, isComposing }) => {
  if (key === "Enter" && !isComposing) byId("archive-found").querySelector("button")?.click();
};
askBeforeLeaving(() => problems.value.isRefused);
