// A run on one deal of the user's own, with what the solution prints.
import { currentGame, go } from "../frame/place";
import { isTooLong, refuseLongPastes } from "../shared/deal-box";
import { byId, element, fill, setAttribute, setValue, singleButton } from "../shared/dom";
import { clipped } from "../shared/excerpt";
import { together, whenChanged } from "../shared/store";
import { language, say } from "../shared/words";
import { offerTrace } from "../trace/view";
import { filesRead } from "./files";
import { currentJudge } from "./judge";
import { Panel } from "./panel";
import { drawLevels, drawReport } from "./report";
import { currentRequest, ownRun } from "./run";
import { dealsSetAside, ownDeal, setOwnDeal, swapOwnDeal, takeReportedDeal } from "./typed-deals";

const MOST_PREVIEWED = 32;

const dealBox = byId<HTMLTextAreaElement>("own-deal");

function refuseAsTooLong(): void {
  ownRun.tell({
    is: "refused",
    message: say("page.too-long", currentGame().largest),
    deal: ownDeal(),
  });
}

function start(): void {
  setOwnDeal(dealBox.value); // a script may set the value without an event
  if (isTooLong(ownDeal())) return refuseAsTooLong();
  void ownRun.start(filesRead(), ownDeal());
}

/** `word` is the game's number at a judge. */
export function runOwnDeal(word: string, deal: string): void {
  together(() => {
    if (word !== currentJudge().word) go({ word });
    takeReportedDeal(deal);
  });
  start();
}

const panel = new Panel({
  run: ownRun,
  ids: { start: "run-deal", stop: "stop-deal", progress: "own-progress", outcome: "own-run" },
  start,
  drawReport: (report) =>
    drawReport(
      ownRun,
      { ...report, picture: undefined },
      { actions: [report.trace && offerTrace(ownRun, "see-own-trace")] },
    ),
  attributes: (report) => ({
    verdict: report?.verdict ?? "unjudged",
    expected: report?.expected ?? "",
    actual: report?.actual ?? "",
  }),
});

function drawSetAside(deal: string): HTMLElement {
  return singleButton(clipped(deal.trim().replace(/\s*\n\s*/g, " / "), MOST_PREVIEWED), () => {
    swapOwnDeal(deal);
    dealBox.focus({ preventScroll: true });
  });
}

const drawAllSetAside = whenChanged((deals: string[]) => {
  const label = element("span", "soft", say("page.deals-set-aside"));
  byId("set-aside").hidden = deals.length === 0;
  fill(byId("set-aside"), label, ...deals.map(drawSetAside));
});

export function drawOwnDeal(): void {
  const { outcome } = ownRun.value;
  const isMended = outcome?.is === "refused" && outcome.deal !== ownDeal();
  setValue(dealBox, ownDeal());
  drawAllSetAside(dealsSetAside(), language());
  setAttribute(dealBox, "aria-invalid", outcome?.is === "refused" && !isMended);
  panel.draw(currentRequest(ownDeal()), isMended ? undefined : outcome);
  drawLevels(byId("own-run"), ownRun);
}

dealBox.oninput = () => setOwnDeal(dealBox.value);
dealBox.onkeydown = ({ key, ctrlKey, metaKey }) => {
  if (key === "Enter" && (ctrlKey || metaKey)) start();
};
refuseLongPastes(dealBox, refuseAsTooLong);
