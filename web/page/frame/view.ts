// The frame around the views: the language, the game, and which view shows.
import { type Introduction, OWN } from "../../engine/shapes";
import { showClass, showEditor } from "../class/marking";
import { classroom } from "../class/state";
import { byId, drawButtons, element, fill, keepingFocus, setAttribute } from "../shared/dom";
import { together, whenChanged } from "../shared/store";
import { introduction, language, say, switchLanguage } from "../shared/words";
import { type View, go, isOwn, place, shownName } from "./place";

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
  const own = { name: OWN, title: say("page.problem.tab"), source: say("page.problem.tab-use") };
  drawButtons(byId("games"), [...games, own], (tab, { name, title, source }) => {
    fill(tab, element("span", "", title, element("small", "", source)));
    tab.onclick = () => name !== shownName() && go({ word: name });
  });
});

const showView = whenChanged((shown: View) => {
  const left = shown === "check" ? "solve" : "check";
  const focused = document.activeElement;
  if (focused?.id && byId(left).contains(focused)) lastFocus[left] = focused.id;
  keepingFocus(
    () => {
      for (const view of [shown, left]) byId(view).hidden = view !== shown;
    },
    () => byId(lastFocus[shown]) ?? byId(`view-${shown}`),
  );
});

export function drawFrame(): void {
  translate(introduction(), isOwn());
  drawButtons(byId("games"), [...introduction().games, { name: OWN }], (tab, { name }) =>
    setAttribute(tab, "aria-pressed", name === shownName()),
  );
  const { view } = place.value;
  const pressed = view === "check" && classroom.value.isShown ? "class" : view;
  for (const name of ["check", "solve", "class"])
    setAttribute(byId(`view-${name}`), "aria-pressed", name === pressed);
  byId("view-solve").hidden = isOwn();
  showView(view);
}

/** A class has the checker's frame, with its table in the editor's place. */
function showChecker(fillIt: () => void): void {
  together(() => {
    go({ view: "check" });
    fillIt();
  });
}

byId("view-check").onclick = () => showChecker(showEditor);
byId("view-class").onclick = () => showChecker(showClass);
byId("view-solve").onclick = () => go({ view: "solve" });
byId("language").onclick = switchLanguage;
