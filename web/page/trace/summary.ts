// What stays in view above the steps: the input, and both answers.
import type { Report } from "../../engine/shapes";
import { element } from "../shared/dom";
import { clipped } from "../shared/excerpt";
import { say } from "../shared/words";

const MOST_CHARACTERS = 600;

export function drawSummary(
  { verdict, deal, expected, actual }: Report,
  isOwnDeal: boolean,
): HTMLElement[] {
  const isGuess = verdict === "DIFF";
  const parts = [
    [isOwnDeal ? "page.own-deal" : isGuess ? "page.steps.guessed" : "page.steps.failing", deal],
    [isGuess ? "page.steps.other-answer" : "page.steps.expected", expected],
    ["page.steps.actual", actual || say("page.steps.no-answer")],
  ] as const;
  return parts.flatMap(([label, text]) => {
    if (text === undefined) return [];
    const value = element("dd", "", clipped(text.trimEnd(), MOST_CHARACTERS));
    return element("div", "", element("dt", "", say(label)), value);
  });
}
