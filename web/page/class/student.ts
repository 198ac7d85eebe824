// What a row opens: the student's report beside their source.
import type { Row, Submission } from "../../engine/classroom";
import { drawReport } from "../checker/report";
import type { Level } from "../checker/run";
import { remediesFor } from "../problem/remedies";
import { type Child, button, element, setAttribute } from "../shared/dom";
import { drawListing, isShort } from "../shared/excerpt";
import { withCode } from "../shared/sections";
import { language, say } from "../shared/words";
import { classroom } from "./state";

/** The hints that are open, as a report reads and writes them. */
const hints = {
  get value() {
    return { opened: classroom.value.opened?.levels ?? [] };
  },
  update({ opened: levels }: { opened: Level[] }): void {
    const { opened } = classroom.value;
    if (opened) classroom.update({ opened: { ...opened, levels } });
  },
};

function drawFindings({ report, reason = "" }: Submission): Child[] {
  if (report) return drawReport(hints, report, { remedies: remediesFor(report) });
  const title = element("h2", "", say("page.unjudged"));
  return [element("section", "", title, element("p", "", ...withCode(reason)))];
}

function drawSource(source: string, faulty?: number | null): HTMLElement {
  if (!isShort(source)) return drawListing(source, "cardgame-source.txt");
  const listing = Object.assign(element("ol", "listing"), { tabIndex: 0 });
  for (const [index, line] of source.trimEnd().split(/\r?\n/).entries())
    listing.append(element("li", index + 1 === faulty ? "faulty" : "", line));
  return listing;
}

export function drawStudent(row: Row, student: number, file: number): HTMLElement {
  const { files } = row.words[language()];
  const tabs = files.map(({ headline }, index) => {
    const counts = index === row.counted && files.length > 1 && row.verdict !== "unjudged";
    const label = counts ? say("page.class.counts", headline) : headline;
    const tab = button(label, () =>
      classroom.update({ opened: { student, file: index, levels: [] } }),
    );
    setAttribute(tab, "aria-pressed", index === file);
    return tab;
  });
  const names = files.length > 1 ? tabs : [element("span", "soft", files[0].headline)];
  const sources = row.sources[file].flatMap(({ name, text }, index, all) => [
    all.length > 1 && element("span", "soft", name),
    text !== "" && drawSource(text, index === 0 ? files[file].report?.line : undefined),
  ]);
  return element(
    "div",
    "student",
    element("div", "row", ...names),
    element("div", "outcome", ...drawFindings(files[file])),
    element("div", "sources", ...sources),
  );
}
