// Draws the engine's sections.
import type { Section } from "../../engine/shapes";
import type { Table } from "../../engine/table";
import { type Child, element } from "./dom";
import { drawListing } from "./excerpt";

const MOST_ROWS_AT_ONCE = 16;

function drawTable({ alignment, rows, marked, has_header }: Table): HTMLElement {
  const lines = rows.map((row, line) => {
    const cells = row.map((text, column) => {
      const tag = line === 0 && has_header ? "th" : "td";
      // A cell may wrap, but not inside a sum.
      const cell = element(tag, "", text.replaceAll(" + ", "\u00A0+\u00A0"));
      if (alignment[column] === "r") cell.classList.add("number");
      if (marked.some(([i, j]) => i === line && j === column)) cell.classList.add("marked");
      return cell;
    });
    return element("tr", "", ...cells);
  });
  const table = element("table", has_header ? "" : "pairs", ...lines);
  if (rows.length <= MOST_ROWS_AT_ONCE) return element("div", "scroll", table);
  return Object.assign(element("div", "scroll long", table), { tabIndex: 0 });
}

/** In `text`, backticks mark code. */
export function withCode(text: string): Child[] {
  const pieces = text.split(/`([^`]+)`/);
  return pieces.map((piece, index) => (index % 2 ? element("kbd", "", piece) : piece));
}

export function drawSection({ title, paragraphs, table, listing, topic }: Section): HTMLElement {
  return element(
    "section",
    topic,
    title !== "" && element("h2", "", ...withCode(title)),
    ...paragraphs.map((paragraph) => element("p", "", ...withCode(paragraph))),
    table.rows.length > 0 && drawTable(table),
    listing !== "" && drawListing(listing),
  );
}
