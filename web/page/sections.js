// Draws the engine's sections. Their text stays text.
import { element } from "./common.js";

/** @param {Table} table */
function drawTable({ alignment, rows, marked, has_header }) {
  const lines = rows.map((row, line) => {
    const cells = row.map((cell, column) => {
      const standsOut = marked.some(([i, j]) => i === line && j === column);
      const kind = `${alignment[column] === "r" ? "number" : ""} ${standsOut ? "marked" : ""}`;
      // A cell may wrap, but not inside a sum.
      return element(line === 0 && has_header ? "th" : "td", kind, cell.replaceAll(" + ", "\u00A0+\u00A0"));
    });
    return element("tr", "", ...cells);
  });
  return element("div", "scroll", element("table", has_header ? "" : "pairs", ...lines));
}

/** @param {string} text In which `this` is code. */
const withCode = (text) => text.split(/`([^`]+)`/).map((piece, index) => (index % 2 ? element("kbd", "", piece) : piece));

/** @param {Section} section */
export function drawSection({ title, paragraphs, table, listing, topic }) {
  const made = element("section", topic, ...(title ? [element("h2", "", ...withCode(title))] : []));
  made.append(...paragraphs.map((paragraph) => element("p", "", ...withCode(paragraph))));
  if (table.rows.length > 0) made.append(drawTable(table));
  if (listing) made.append(Object.assign(element("pre", "", listing), { tabIndex: 0 }));
  return made;
}
