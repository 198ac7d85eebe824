// The small deals that expose known mistakes, ready for a judge's own test box.
import type { Game, Trap } from "../../engine/shapes";
import { go } from "../frame/place";
import { button, byId, element, fill, fold } from "../shared/dom";
import { whenChanged } from "../shared/store";
import { say } from "../shared/words";
import { copy } from "./clipboard";

function row(words: string, ...buttons: HTMLElement[]): HTMLElement {
  return element("div", "row", element("span", "soft", words), ...buttons);
}

function copier(label: string, text: string): HTMLElement {
  return button(label, (pressed) => copy(text, pressed));
}

function drawTrap(trap: Trap, takesPrograms: boolean): HTMLDetailsElement {
  const open = (): void => {
    go({ deal: trap.lists });
    byId("deal").focus();
  };
  return fold(
    "",
    trap.title,
    element("p", "", trap.idea),
    element("code", "", trap.lists),
    row(say("page.trap-answers", trap.right, trap.wrong), button(say("page.open"), open)),
    takesPrograms && row(say("page.for-baekjoon"), copier(say("page.input"), trap.plain)),
    row(
      say("page.for-programmers"),
      ...Object.entries(trap.values).map(([name, value]) => copier(name, JSON.stringify(value))),
      copier("return", String(trap.right)),
    ),
  );
}

export const drawTraps = whenChanged((game: Game) => {
  const takesPrograms = game.names.some((name) => name.style === "program");
  const folds = game.traps.map((trap) => drawTrap(trap, takesPrograms));
  fill(byId("traps"), ...folds.map((folded) => element("li", "", folded)));
});
