// The small deals that expose known mistakes, ready for a judge's own test box.
import { button, copy, element, say } from "./common.js";

/**
 * @param {Game} game
 * @param {(deal: string) => unknown} open
 */
export function drawTraps(game, open) {
  /** @type {(label: string, text: string) => HTMLElement} */
  const copier = (label, text) => button(label, (pressed) => copy(text, pressed));
  /** @type {(id: string, ...buttons: HTMLElement[]) => HTMLElement} */
  const row = (id, ...buttons) => element("div", "row", element("span", "soft", say(id)), ...buttons);
  const takesPrograms = game.names.some((name) => name.style === "program");
  return game.traps.map((trap) =>
    element(
      "li",
      "panel",
      element("h3", "", trap.title),
      element("p", "", trap.idea),
      element("code", "", trap.lists),
      element("div", "row", element("span", "soft", say("page.trap-answers", trap.right, trap.wrong)), button(say("page.open"), () => open(trap.lists))),
      ...(takesPrograms ? [row("page.for-baekjoon", copier(say("page.input"), trap.plain))] : []),
      row(
        "page.for-programmers",
        ...Object.entries(trap.values).map(([name, value]) => copier(name, JSON.stringify(value))),
        copier("return", String(trap.right)),
      ),
    ),
  );
}
