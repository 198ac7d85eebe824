// Draws the variables of one step: numbers in a line, and lists and tables as cells.
import type { Cell, Trace, Value, Variable } from "../../engine/trace";
import { type Child, button, element } from "../shared/dom";
import { clipped } from "../shared/excerpt";
import { say } from "../shared/words";
import { cellsFilled, namesChanged, variablesOf } from "./history";
import { variablesToDraw } from "./selection";

const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
/** A marker such as -1000000000 would make every column as wide. */
const MOST_DIGITS = 7;
const MOST_IN_CELL = 40;
const UNKNOWN = "?";

/** For a name, a call or a value that stands in a line of its own, or in a sentence. */
export const brief = (text: string): string => clipped(text, 1000);

export const cellKey = (cell: Cell): string => cell.join(" ");

export function cellName([name, row, column]: Cell, value?: Value): string {
  return brief(name) + (value?.form === "grid" ? `[${row}][${column}]` : `[${column}]`);
}

export function findCell(inside: Element, key: string): HTMLElement | null {
  return inside.querySelector(`[data-cell="${CSS.escape(key)}"]`);
}

function shortened(text: string): string {
  const isLongNumber = text.length > MOST_DIGITS && /^-?\d+$/.test(text) && isFinite(Number(text));
  if (!isLongNumber) return clipped(text, MOST_IN_CELL);
  return `≈${Number(text).toExponential(0).replace("+", "")}`;
}

export class VariablesView {
  readonly #changed: Set<string>;
  readonly #cells: Record<"read" | "written" | "changed", Set<string>>;

  constructor(
    readonly trace: Trace,
    readonly now: number,
    readonly choose: (cell: Cell) => void,
  ) {
    const { reads, writes } = trace.steps[now];
    const keys = (cells: Cell[]): Set<string> => new Set(cells.map(cellKey));
    this.#cells = {
      read: keys(reads),
      written: keys(writes),
      changed: keys(cellsFilled(trace, now)),
    };
    this.#changed = namesChanged(trace, now);
  }

  draw(): Child[] {
    const shown = variablesToDraw(this.trace, this.now, this.#changed);
    const others = variablesOf(this.trace.steps[this.now]).length - shown.length;
    const of = (...forms: Value["form"][]): Variable[] =>
      shown.filter(([, value]) => forms.includes(this.trace.values[value].form));
    const hasUnknown = shown.some(([, index]) => {
      const { text, cells } = this.trace.values[index];
      return text === UNKNOWN || cells.flat().includes(UNKNOWN);
    });
    return [
      element("div", "numbers", ...of("plain").map((one) => this.#plain(one))),
      element("div", "grids", ...of("grid").map((one) => this.#grid(one))),
      ...of("row", "set").map((one) => this.#row(one)),
      ...of("map").map((one) => this.#plain(one)),
      hasUnknown && element("p", "soft", say("page.trace.unknown")),
      others > 0 && element("p", "soft", say("page.trace.more-variables", others)),
    ];
  }

  #plain([name, index]: Variable): HTMLElement {
    const className = this.#changed.has(name) ? "plain written" : "plain";
    const { text } = this.trace.values[index];
    return element("span", className, element("b", "", brief(name)), ` = ${brief(text)}`);
  }

  #cell(cell: Cell, value: Value): HTMLElement {
    const { read, written, changed } = this.#cells;
    const key = cellKey(cell);
    const text = value.cells[cell[1]][cell[2]];
    const drawn = button(shortened(text), () => this.choose(cell), { className: "cell" });
    drawn.classList.toggle("read", read.has(key));
    drawn.classList.toggle("written", written.has(key) || changed.has(key));
    drawn.dataset.cell = key;
    drawn.title = drawn.ariaLabel = `${cellName(cell, value)} = ${brief(text)}`;
    drawn.tabIndex = cell[1] + cell[2] === 0 ? 0 : -1; // one stop for Tab; arrows do the rest
    drawn.onkeydown = (event) => {
      const [down, across] = ARROWS[event.key] ?? [];
      if (down === undefined || across === undefined) return;
      event.preventDefault();
      const next = cellKey([cell[0], cell[1] + down, cell[2] + across]);
      findCell(document.body, next)?.focus();
    };
    return drawn;
  }

  #row([name, index]: Variable): HTMLElement {
    const value = this.trace.values[index];
    const items = value.cells[0].map((text, column) => {
      const cell: Cell = [name, 0, column];
      const isNew = this.#cells.changed.has(cellKey(cell));
      if (value.form === "set")
        return element("span", isNew ? "member written" : "member", clipped(text, MOST_IN_CELL));
      return element("span", "item", element("small", "", String(column)), this.#cell(cell, value));
    });
    const label = element("b", this.#changed.has(name) ? "new" : "", brief(name));
    const rest = value.is_cut ? "…" : items.length === 0 && say("page.trace.empty");
    return element("div", "list", label, element("div", "", ...items, rest));
  }

  #grid([name, index]: Variable): HTMLElement {
    const value = this.trace.values[index];
    const width = Math.max(0, ...value.cells.map((row) => row.length));
    const heads = Array.from({ length: width }, (_, column) => element("th", "", String(column)));
    const rows = value.cells.map((texts, row) => {
      const cells = texts.map((_, at) => element("td", "", this.#cell([name, row, at], value)));
      return element("tr", "", element("th", "", String(row)), ...cells);
    });
    const table = element("table", "", element("tr", "", element("th", ""), ...heads), ...rows);
    const note = value.is_cut && element("span", "soft", ` ${say("page.trace.corner")}`);
    return element(
      "div",
      "grid",
      element("b", "", brief(name)),
      note,
      element("div", "scroll", table),
    );
  }
}
