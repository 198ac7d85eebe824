// Questions about the steps up to one.
import type { Cell, Step, Trace, Value, Variable } from "../../engine/trace";

export const variablesOf = (step: Step): Variable[] => [...step.locals, ...step.globals];

export function valueIn(trace: Trace, step: Step, name: string): Value | undefined {
  const variable = variablesOf(step).find(([other]) => other === name);
  return variable && trace.values[variable[1]];
}

function holds(cells: Cell[], [name, row, column]: Cell): boolean {
  return cells.some((cell) => cell[0] === name && cell[1] === row && cell[2] === column);
}

/** -1 if there is none. */
function lastUpTo(steps: Step[], index: number, isIt: (step: Step) => boolean): number {
  while (index >= 0 && !isIt(steps[index])) index--;
  return index;
}

/**
 * The last step to give the cell its value, or else the last to write that value again. Undefined
 * if it has had it from the start.
 */
export function stepThatSet({ steps }: Trace, cell: Cell, now: number): number | undefined {
  const changed = lastUpTo(steps, now, (step) => holds(step.changes, cell));
  const written = lastUpTo(steps, now, (step) => holds(step.writes, cell));
  const found = holds(steps[changed]?.writes ?? [], cell) ? changed : Math.max(changed, written);
  return found < 0 ? undefined : found;
}

/** This step, and then the step of each call that it lies in. */
export function stackAt(trace: Trace, now: number): number[] {
  const stack: number[] = [];
  for (let at: number | undefined = now; at !== undefined;) {
    stack.push(at);
    at = trace.calls[trace.steps[at].call].from;
  }
  return stack;
}

/** The variables to which this step has given a value that they did not have in this call. */
export function namesChanged({ steps }: Trace, now: number): Set<string> {
  const { call, kind } = steps[now];
  const before = steps[lastUpTo(steps, now - 1, (step) => step.call === call)];
  if (!before && kind === "enters") return new Set();
  const old = new Set(before && variablesOf(before).map(String));
  const changed = variablesOf(steps[now]).filter((variable) => !old.has(String(variable)));
  return new Set(changed.map(([name]) => name));
}

export function printedBy({ steps }: Trace, now: number): string {
  return steps
    .slice(0, now + 1)
    .map(({ printed }) => printed)
    .join("");
}
