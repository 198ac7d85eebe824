// A deal of one's own: its answer, its best game and its explanation.
import { Refusal } from "../../engine/engine";
import type { Game, Solution } from "../../engine/shapes";
import { currentDeal, currentGame, go, place, updateAddress } from "../frame/place";
import { isTooLong } from "../shared/deal-box";
import { button, byId, element, fill, fold, setAttribute, setText } from "../shared/dom";
import { drawSection, withCode } from "../shared/sections";
import { together, whenChanged } from "../shared/store";
import { gameCalled, say } from "../shared/words";
import { drawBoard } from "./board";
import { drawEntry } from "./entry";
import { Inquiry } from "./inquiry";
import { drawPicture } from "./picture";
import { solver, stopPlaying } from "./state";
import { drawTraps } from "./traps";

// The explanation of a large deal takes far longer than its answer.
const answers = new Inquiry("answer");
const solutions = new Inquiry("solution");
const methodBox = byId<HTMLSelectElement>("method");

let isArriving = false; // from a report, and its picture is still to be drawn

const drawAddress = whenChanged(updateAddress);

const drawMessage = whenChanged((message: string, other: Game | undefined) => {
  const openThere = (): void => {
    go({ word: other?.name, deal: currentDeal() });
    byId("deal").focus();
  };
  const offer = other && button(say("page.other-game", other.title), openThere);
  fill(byId("message"), message, offer && element("div", "", offer));
});

const drawExplanation = whenChanged(({ sections }: Solution) => {
  const wereOpen = [...byId("sections").querySelectorAll("details")].map(({ open }) => open);
  const folds = sections.slice(1).map((section, index) => {
    const title = element("span", "", ...withCode(section.title));
    const folded = fold("", title, drawSection({ ...section, title: "" }));
    return Object.assign(folded, { open: wereOpen[index] ?? index === 0 });
  });
  fill(byId("sections"), ...folds);
});

function drawAnswer(answer: number | undefined, sentence: string): void {
  const digits = String(answer ?? "?");
  setText(byId("answer"), digits);
  byId("answer").style.setProperty("--digits", String(digits.length));
  setText(byId("sentence"), sentence);
  setAttribute(byId("deal"), "aria-invalid", answer === undefined);
}

function drawRefusal({ message, otherGame }: Refusal): void {
  drawAnswer(undefined, "");
  drawMessage(message, gameCalled(otherGame));
  byId("results").hidden = true;
}

function drawSolution(game: Game, solution: Solution): void {
  drawAnswer(solution.answer, solution.sentence);
  drawMessage(solution.warning, undefined);
  byId("results").hidden = false;
  methodBox.hidden = !game.tables;
  drawExplanation(solution);
  drawPicture(solution.picture);
  drawBoard(game.name, solution);
  if (isArriving) byId("to-report").scrollIntoView();
  isArriving = false;
}

export function showFromReport(word: string, deal: string): void {
  byId("to-report").hidden = false;
  isArriving = true;
  together(() => {
    go({ word, view: "solve", deal });
    stopPlaying();
  });
  byId("to-report").focus();
}

/** What was drawn before stays, dimmed, until the engine has replied. */
export function drawSolver(): void {
  const [game, deal] = [currentGame(), currentDeal()];
  const { method, isTyping } = solver.value;
  drawEntry(game, deal);
  drawTraps(game);
  if (place.value.hasOverflowed || isTooLong(deal))
    return drawRefusal(new Refusal(say("page.too-long", game.largest), null));
  if (isTyping) return;

  const early = answers.replyTo({ game: game.name, deal });
  if (!early) return;
  drawAddress(early instanceof Refusal ? undefined : early.deal, place.value);
  if (early instanceof Refusal) return drawRefusal(early);
  const solution = solutions.replyTo({ game: game.name, deal, method });
  if (!solution) drawAnswer(early.answer, "");
  else if (solution instanceof Refusal) drawRefusal(solution);
  else drawSolution(game, solution);
}

methodBox.onchange = () => solver.update({ method: methodBox.value });
byId("to-report").onclick = () => {
  go({ view: "check" });
  byId("to-report").hidden = true;
  document.activeElement?.scrollIntoView({ block: "nearest" });
};
