// Draws a report. What gives more away than the failing deal is in sections to open.
import type { Picture, Report, Section } from "../../engine/shapes";
import { drawZone } from "../shared/cards";
import { type Child, element, fold } from "../shared/dom";
import { drawSection } from "../shared/sections";
import { say } from "../shared/words";
import type { Level } from "./run";

/** Each of a solution's tables is a section, and it may have thousands. */
const MOST_TABLES = 12;

/** Keeps the levels that the reader has opened. */
interface Hints {
  readonly value: { opened: Level[] };
  update(change: { opened: Level[] }): void;
}

function drawCards({ zones, caption }: Picture): HTMLElement {
  const drawn = zones.map((zone) => drawZone({ ...zone, in_play: 0 }));
  return element("div", "felt", caption !== "" && element("p", "", caption), ...drawn);
}

function drawLevel(hints: Hints, level: Level, sections: Child[]): HTMLElement {
  const folded = fold(level, say(`page.show-${level}`), ...sections);
  folded.dataset.level = level;
  folded.open = hints.value.opened.includes(level);
  // On a laptop it opens below the window's edge.
  folded.querySelector("summary")?.addEventListener("click", () => {
    if (!folded.open) requestAnimationFrame(() => folded.scrollIntoView({ block: "nearest" }));
  });
  folded.ontoggle = () => {
    if (!folded.isConnected) return;
    const others = hints.value.opened.filter((one) => one !== level);
    hints.update({ opened: folded.open ? [...others, level] : others });
  };
  return folded;
}

function drawSections(sections: Section[]): HTMLElement[] {
  const extra = new Set(sections.filter(({ topic }) => topic === "table").slice(MOST_TABLES));
  const drawn = sections.filter((section) => !extra.has(section)).map(drawSection);
  if (extra.size > 0) drawn.push(element("p", "soft", say("page.more-tables", extra.size)));
  return drawn;
}

const levelsDrawn = new WeakMap<HTMLElement, Level[]>();

/** For a level that is opened from elsewhere. Only on a change: a fold tells of a click a moment later. */
export function drawLevels(box: HTMLElement, { value: { opened } }: Hints): void {
  if (levelsDrawn.get(box) === opened) return;
  levelsDrawn.set(box, opened);
  for (const level of opened) box.querySelector(`[data-level=${level}]`)?.setAttribute("open", "");
}

interface Buttons {
  /** Right after the verdict. */
  offers?: Child[];
  /** After the deal and its answers. */
  actions?: Child[];
  /** After all that is open. */
  remedies?: Child[];
  /** At the end of the fix, for what gives the method away. */
  lessons?: Child[];
}

export function drawReport(
  hints: Hints,
  report: Report,
  { offers = [], actions = [], remedies = [], lessons = [] }: Buttons,
): Child[] {
  const drawn = (level: Level): HTMLElement[] =>
    drawSections(report.sections.filter(({ reveal }) => reveal === level));
  const [verdict, ...open] = drawn("deal");
  const deal = open.find(({ className }) => className === "deal");
  if (report.picture) deal?.firstChild?.after(drawCards(report.picture));
  const lead = open.splice(0, deal ? open.indexOf(deal) + 1 : 0);
  const answers: HTMLElement[] = [];
  while (open[0]?.className === "answers") answers.push(...open.splice(0, 1));
  const group = (className: string, inside: Child[]): Child =>
    inside.some(Boolean) && element("div", className, ...inside);
  const folds = (["cause", "fix"] as const).map((level) => {
    const sections = drawn(level);
    const more = level === "fix" && group("row", lessons);
    return sections.length > 0 && drawLevel(hints, level, [...sections, more]);
  });
  return [
    verdict,
    group("row", offers),
    ...lead,
    group("both-answers", answers),
    group("row", actions),
    ...open,
    group("row", remedies),
    ...folds,
  ];
}
