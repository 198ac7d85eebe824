// Draws a report. What gives more away than the failing deal is in sections to open.
import { drawZone } from "../board.js";
import { button, element, say } from "../common.js";
import { drawSection } from "../sections.js";

const MOST_CARDS_DRAWN = 40;

/**
 * @param {CheckReport} report
 * @param {() => void} openDeal
 */
export function drawReport({ sections, position, counterexample }, openDeal) {
  /** @param {Section["reveal"]} level */
  const drawn = (level) => sections.filter(({ reveal }) => reveal === level).map(drawSection);
  const parts = drawn("deal");
  const deal = parts.find((part) => part.className === "deal");
  if (deal && position) {
    const size = Object.values(counterexample?.deal ?? {}).flat().length;
    const zones = position.zones.map((zone) => drawZone({ ...zone, in_play: 0 }));
    const status = position.zones.length > 2 ? [element("p", "", position.status)] : [];
    if (size <= 2 * MOST_CARDS_DRAWN) deal.firstChild?.after(element("div", "felt", ...status, ...zones));
    parts.push(Object.assign(button(say("page.see-deal"), openDeal), { id: "see-deal" }));
  }
  for (const level of /** @type {const} */ (["cause", "fix"])) {
    const inside = drawn(level);
    if (inside.length > 0) parts.push(element("details", level, element("summary", "", say(`page.show-${level}`)), element("div", "", ...inside)));
  }
  return parts;
}
