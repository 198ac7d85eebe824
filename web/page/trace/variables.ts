// Draws the variables of one step: numbers in a line, and lists and tables as cells.
import type { Cell, Trace, Value, Variable } from "../../engine/trace";
import { type Child, button, element } from "../shared/dom";
import { say } from "../shared/words";
import { hasChanged, holds, variablesOf } from "./history";

const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
/** A marker such as -1000000000 would make every column as wide. */
const MOST_CHARACTERS = 7;

export const cellKey = (cell: Cell): string => cell.join(" ");

export function cellName([name, row, column]: Cell, value?: Value): string {
  return value?.form === "grid" ? `${name}[${row}][${column}]` : `${name}[${column}]`;
}

export function findCell(inside: Element, key: string): HTMLElement | null {
  return inside.querySelector(`[data-cell="${CSS.escape(key)}"]`);
}

function shortened(text: string): string {
  const isLongNumber = text.length > MOST_CHARACTERS && /^-?\d+$/.test(text);
  return isLongNumber ? `≈${Number(text).toExponential(0).replace("+", "")}` : text;
}

export class VariablesView {
  constructor(
    readonly trace: Trace,
    readonly now: number,
    readonly choose: (cell: Cell) => void,
  ) {}

  draw(): Child[] {
    const all = variablesOf(this.trace.steps[this.now]);
    const of = (...forms: Value["form"][]): Variable[] =>
      all.filter(([, value]) => forms.includes(this.trace.values[value].form));
    return [
      element("div", "numbers", ...of("plain").map((one) => this.#plain(one))),
      element("div", "grids", ...of("grid").map((one) => this.#grid(one))),
      ...of("row", "set").map((one) => this.#row(one)),
      ...of("map").map((one) => this.#plain(one)),
    ];
  }

  #plain(variable: Variable): HTMLElement {
    const className = hasChanged(this.trace, this.now, variable) ? "plain written" : "plain";
    const { text } = this.trace.values[variable[1]];
    return element("span", className, element("b", "", variable[0]), ` = ${text}`);
  }

  #cell(cell: Cell, value: Value): HTMLElement {
    const { reads, writes, changes } = this.trace.steps[this.now];
    const text = value.cells[cell[1]][cell[2]];
    const drawn = button(shortened(text), () => this.choose(cell), { className: "cell" });
    drawn.classList.toggle("read", holds(reads, cell));
    drawn.classList.toggle("written", holds(writes, cell) || holds(changes, cell));
    drawn.dataset.cell = cellKey(cell);
    drawn.title = drawn.ariaLabel = `${cellName(cell, value)} = ${text}`;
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

  #row(variable: Variable): HTMLElement {
    const [name, index] = variable;
    const value = this.trace.values[index];
    const { changes } = this.trace.steps[this.now];
    const items = value.cells[0].map((text, column) => {
      const cell: Cell = [name, 0, column];
      if (value.form === "set")
        return element("span", holds(changes, cell) ? "member written" : "member", text);
      return element("span", "item", element("small", "", String(column)), this.#cell(cell, value));
    });
    const label = element("b", hasChanged(this.trace, this.now, variable) ? "new" : "", name);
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
    return element("div", "grid", element("b", "", name), note, element("div", "scroll", table));
  }
}
