// Which variables of a step are drawn. A solution may have thousands, and each cell is a button.
import type { Trace, Variable } from "../../engine/trace";
import { variablesOf } from "./history";

const MOST_VARIABLES = 100;
const MOST_CELLS = 2500;

/** In their own order. Those that the step changed or used have the first claim to a place. */
export function variablesToDraw(trace: Trace, now: number, changed: Set<string>): Variable[] {
  const step = trace.steps[now];
  const used = new Set([...step.reads, ...step.writes].map(([name]) => name));
  const claim = ([name]: Variable): number =>
    2 * Number(used.has(name)) + Number(changed.has(name));
  const all = variablesOf(step);
  const chosen = new Set<Variable>();
  let room = MOST_CELLS;
  for (const variable of [...all].sort((one, other) => claim(other) - claim(one))) {
    if (chosen.size === MOST_VARIABLES) break;
    const cells = trace.values[variable[1]].cells.reduce((sum, row) => sum + row.length, 0);
    if (cells > room) continue;
    room -= cells;
    chosen.add(variable);
  }
  return all.filter((variable) => chosen.has(variable));
}
