// The frame around the two views: the language, the game, and which view shows.
import type { Introduction } from "../../engine/shapes";
import { byId, drawButtons, element, fill, keepingFocus, setAttribute } from "../shared/dom";
import { whenChanged } from "../shared/store";
import { introduction, language, say, switchLanguage } from "../shared/words";
import { type View, currentGame, go, place } from "./place";

/** The id of what had the focus when each view was left. */
const lastFocus: Record<View, string> = { check: "run-check", solve: "deal" };

const translate = whenChanged(({ games }: Introduction) => {
  document.documentElement.lang = language();
  document.title = `cardgame: ${say("page.tagline")}`;
  for (const node of document.querySelectorAll<HTMLElement>("[data-say]"))
    node.textContent = say(node.dataset.say ?? "");
  for (const node of document.querySelectorAll<HTMLElement>("[data-label]"))
    node.setAttribute("aria-label", say(node.dataset.label ?? ""));
  byId("language").textContent = language() === "ko" ? "English" : "한국어";
  drawButtons(byId("games"), games, (tab, game) => {
    fill(tab, element("span", "", game.title, element("small", "", game.source)));
    tab.onclick = () => game !== currentGame() && go({ word: game.name });
  });
});

const showView = whenChanged((shown: View) => {
  const left = shown === "check" ? "solve" : "check";
  const focused = document.activeElement;
  if (focused?.id && byId(left).contains(focused)) lastFocus[left] = focused.id;
  keepingFocus(
    () => {
      for (const view of [shown, left]) {
        setAttribute(byId(`view-${view}`), "aria-pressed", view === shown);
        byId(view).hidden = view !== shown;
      }
    },
    () => byId(lastFocus[shown]) ?? byId(`view-${shown}`),
  );
});

export function drawFrame(): void {
  translate(introduction());
  drawButtons(byId("games"), introduction().games, (tab, game) =>
    setAttribute(tab, "aria-pressed", game === currentGame()),
  );
  showView(place.value.view);
}

byId("view-check").onclick = () => go({ view: "check" });
byId("view-solve").onclick = () => go({ view: "solve" });
byId("language").onclick = switchLanguage;
