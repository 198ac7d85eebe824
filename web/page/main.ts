import { useSourceOf, watchOtherTabs } from "./checker/draft";
import { keepReports, restoreReports } from "./checker/kept-reports";
import { drawChecker } from "./checker/view";
import { drawClass } from "./class/view";
import { followAddress, isOwn, place } from "./frame/place";
import { drawFrame } from "./frame/view";
import { problems } from "./problem/kept";
import { drawProblem } from "./problem/view";
import { byId, setAttribute } from "./shared/dom";
import { isBusy, startDrawing, whileBusy } from "./shared/store";
import { speakOfAnyProblem, wordsLoaded } from "./shared/words";
import { drawSolver } from "./solver/view";
import { drawStatement } from "./workbench/statement";
import { drawTabs } from "./workbench/tabs";

function drawPage(): void {
  speakOfAnyProblem(isOwn());
  useSourceOf(isOwn() ? problems.value.chosen : undefined);
  drawFrame();
  drawProblem(isOwn());
  if (place.value.view === "check") {
    drawClass();
    drawTabs();
    drawStatement();
    drawChecker();
  } else {
    drawSolver();
  }
  keepReports();
  setAttribute(document.body, "aria-busy", isBusy());
}

wordsLoaded.then(
  () => {
    byId("starting").remove();
    byId("app").hidden = false;
    watchOtherTabs();
    followAddress();
    window.onpopstate = followAddress;
    void whileBusy(restoreReports());
    startDrawing(drawPage);
  },
  (fault: Error) => byId("starting").append(" ", fault.message),
);
