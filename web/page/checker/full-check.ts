// The check on the whole suite, and the ways on from its report.
import { type CheckRequest, OWN, type Report } from "../../engine/shapes";
import { startClass } from "../class/marking";
import { classroom } from "../class/state";
import { classActivity } from "../class/view";
import { go } from "../frame/place";
import { remediesFor } from "../problem/remedies";
import { type Child, button, byId, element } from "../shared/dom";
import { withCode } from "../shared/sections";
import { together } from "../shared/store";
import { say } from "../shared/words";
import { showFromReport } from "../solver/view";
import { offerTrace } from "../trace/view";
import { draft } from "./draft";
import { filesRead } from "./files";
import { guessLanguages, guessUnsupported } from "./guess";
import { judgeLabel } from "./judge";
import { runOwnDeal } from "./own-deal";
import { type Activity, Panel } from "./panel";
import { drawLevels, drawReport } from "./report";
import { type Outcome, currentRequest, fullRun } from "./run";

const WELCOME: Outcome = { is: "notice", words: ["page.welcome"] };

export function startCheck(): void {
  void (classroom.value.isShown ? startClass() : fullRun.start(filesRead()));
}

const shown = (): Activity => (classroom.value.isShown ? classActivity : fullRun);

/** One button checks the source or the class, whichever shows. */
const activity: Activity = {
  get isRunning() {
    return shown().isRunning;
  },
  get progress() {
    return shown().progress;
  },
  stop: () => shown().stop(),
};

function offer(label: string, id: string, change: () => void): HTMLElement {
  const accept = (): void =>
    together(() => {
      change();
      startCheck();
    });
  return button(label, accept, { id, className: "main" });
}

function offerLanguage({ verdict }: Report, { source, toolchain }: CheckRequest): Child {
  if (verdict !== "CE") return false;
  const other = guessUnsupported(source);
  if (other) return element("p", "soft", ...withCode(say("page.seems-unsupported", other)));
  const guesses = guessLanguages(source);
  const [language] = guesses;
  if (!language || guesses.includes(toolchain)) return false;
  const choose = (): void => draft.update({ language, origin: "given" });
  return offer(say("page.looks-like", language), "other-language", choose);
}

function offerGame({ other_game: word }: Report): Child {
  return word && offer(say("page.check-there", judgeLabel(word)), "other-game", () => go({ word }));
}

function dealActions({ deal, trace }: Report, { game }: CheckRequest): Child[] {
  if (deal === undefined) return [];
  return [
    trace && offerTrace(fullRun, "see-trace"),
    button(say("page.run-failing"), () => runOwnDeal(game, deal), { id: "run-failing" }),
  ];
}

function offerLesson({ deal }: Report, { game }: CheckRequest): Child {
  if (deal === undefined || game === OWN) return false;
  return button(say("page.see-deal"), () => showFromReport(game, deal), { id: "see-deal" });
}

const panel = new Panel({
  run: activity,
  ids: { start: "run-check", stop: "stop-check", progress: "progress", outcome: "report" },
  start: startCheck,
  drawReport(report, request) {
    return drawReport(fullRun, report, {
      offers: [offerLanguage(report, request), offerGame(report)],
      actions: dealActions(report, request),
      remedies: remediesFor(report),
      lessons: [offerLesson(report, request)],
    });
  },
  attributes: (report) => ({
    line: report?.line?.toString(),
    mistakes: report?.mistakes.join(" ") ?? "",
    verdict: report?.verdict ?? "unjudged",
  }),
});

export function drawFullCheck(): void {
  panel.draw(currentRequest(), fullRun.value.outcome ?? WELCOME);
  drawLevels(byId("report"), fullRun);
}
