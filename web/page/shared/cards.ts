import type { Zone } from "../../engine/shapes";
import { button, element } from "./dom";
import { say } from "./words";

const MOST_FULL_SIZE = 12;
const MOST_BEFORE_CUT = 40;
const MOST_DIGITS_BEFORE_CUT = 120;

function countBeforeCut(cards: number[]): number {
  const digits = String(Math.max(0, ...cards)).length;
  return Math.min(MOST_BEFORE_CUT, Math.floor(MOST_DIGITS_BEFORE_CUT / digits));
}

/** With `showAll`, a long zone is cut, and ends in a button that calls it. */
export function drawZone(zone: Zone, showAll?: () => void): HTMLElement {
  const most = countBeforeCut(zone.cards);
  const shown = showAll ? zone.cards.slice(0, most) : zone.cards;
  const cut = zone.cards.length - shown.length;
  const cards = shown.map((card, index) =>
    element("li", index < zone.in_play ? "card in-play" : "card", String(card)),
  );
  if (showAll && cut > 0) {
    const more = button(`+${cut + zone.hidden}`, showAll, { className: "card back" });
    more.setAttribute("aria-label", say("page.more-cards", cut));
    cards.push(element("li", "", more));
  }
  if (zone.hidden > 0 && cut === 0) cards.push(element("li", "card back", `+${zone.hidden}`));
  if (cards.length === 0) cards.push(element("li", "card gap", "–"));
  const list = element("ol", "cards", ...cards);
  list.classList.toggle("many", zone.cards.length > MOST_FULL_SIZE);
  if (shown.length > most) list.tabIndex = 0; // it scrolls
  return element("div", "zone", element("h3", "", zone.label), list);
}
