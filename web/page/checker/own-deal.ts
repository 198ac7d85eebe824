// A run on one deal of the user's own, with all that the solution prints.
import { currentGame, go } from "../frame/place";
import { isTooLong, refuseLongPastes } from "../shared/deal-box";
import { byId, setAttribute, setValue } from "../shared/dom";
import { inTab } from "../shared/storage";
import { Store, together } from "../shared/store";
import { say } from "../shared/words";
import { filesRead } from "./files";
import { currentJudge } from "./judge";
import { Panel } from "./panel";
import { drawReport } from "./report";
import { currentRequest, ownRun } from "./run";

const dealBox = byId<HTMLTextAreaElement>("own-deal");

/** What was last typed for each game. */
const deals = new Store<Record<string, string | undefined>>(
  inTab.getValue("own-deals") ?? {},
  (all) => inTab.setValue("own-deals", all),
);

const ownDeal = (): string => deals.value[currentGame().name] ?? currentGame().examples[0];
const setOwnDeal = (deal: string): void => deals.update({ [currentGame().name]: deal });

function refuseAsTooLong(): void {
  ownRun.show({
    is: "refused",
    message: say("page.too-long", currentGame().largest),
    deal: ownDeal(),
  });
}

async function start(): Promise<void> {
  setOwnDeal(dealBox.value); // a script may set the value without an event
  if (isTooLong(ownDeal())) return refuseAsTooLong();
  await ownRun.start(filesRead(), ownDeal());
  byId("own-run").scrollIntoView({ block: "nearest" });
}

/** `word` is the game's number at a judge. */
export function runOwnDeal(word: string, deal: string): void {
  together(() => {
    if (word !== currentJudge().word) go({ word });
    setOwnDeal(deal);
  });
  void start();
  byId("own").scrollIntoView({ block: "nearest" });
  dealBox.focus({ preventScroll: true });
}

const panel = new Panel({
  run: ownRun,
  ids: { start: "run-deal", stop: "stop-deal", progress: "own-progress", outcome: "own-run" },
  start,
  drawReport: (report) => drawReport(ownRun, { ...report, position: undefined }, [], []),
  attributes: (report) => ({
    verdict: report?.verdict ?? "unjudged",
    expected: String(report?.expected ?? ""),
    actual: report?.actual ?? "",
  }),
});

export function drawOwnDeal(): void {
  const { outcome } = ownRun.value;
  const isMended = outcome?.is === "refused" && outcome.deal !== ownDeal();
  setValue(dealBox, ownDeal());
  setAttribute(dealBox, "aria-invalid", outcome?.is === "refused" && !isMended);
  panel.draw(currentRequest(ownDeal()), isMended ? undefined : outcome);
}

dealBox.oninput = () => setOwnDeal(dealBox.value);
dealBox.onkeydown = ({ key, ctrlKey, metaKey }) => {
  if (key === "Enter" && (ctrlKey || metaKey)) void start();
};
refuseLongPastes(dealBox, refuseAsTooLong);
