// Questions about the steps up to one.
import type { Cell, Step, Trace, Value, Variable } from "../../engine/trace";

export const variablesOf = (step: Step): Variable[] => [...step.locals, ...step.globals];

export function valueIn(trace: Trace, step: Step, name: string): Value | undefined {
  const variable = variablesOf(step).find(([other]) => other === name);
  return variable && trace.values[variable[1]];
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
export function stepThatSet(
  { steps }: Trace,
  [name, row, column]: Cell,
  now: number,
): number | undefined {
  const identity = steps[now].identities[name];
  // Another call may have another name for it, and this name for another.
  const holds = (step: Step, cells: Cell[]): boolean =>
    cells.some(
      (cell) => cell[1] === row && cell[2] === column && step.identities[cell[0]] === identity,
    );
  const changed = lastUpTo(steps, now, (step) => holds(step, step.changes));
  const written = lastUpTo(steps, now, (step) => holds(step, step.writes));
  const found =
    changed >= 0 && holds(steps[changed], steps[changed].writes)
      ? changed
      : Math.max(changed, written);
  return found < 0 ? undefined : found;
}

/** The collection of that name as it was when it was last in sight, under any name. */
function valueBefore(trace: Trace, now: number, name: string): Value | undefined {
  const { steps } = trace;
  const nameIn = ({ identities }: Step): string | undefined =>
    Object.keys(identities).find((one) => identities[one] === steps[now].identities[name]);
  const step = steps[lastUpTo(steps, now - 1, (one) => nameIn(one) !== undefined)];
  return step && valueIn(trace, step, nameIn(step) ?? name);
}

const itemsOf = ({ form, cells }: Value): string[] =>
  form === "grid" ? cells.map(String) : (cells[0] ?? []);

/** The changed cells, but not the items that only moved because others came or went before them. */
export function cellsFilled(trace: Trace, now: number): Cell[] {
  const step = trace.steps[now];
  const names = [...new Set(step.changes.map(([name]) => name))];
  return names.flatMap((name) => {
    const [value, old] = [valueIn(trace, step, name), valueBefore(trace, now, name)];
    const changes = step.changes.filter((cell) => cell[0] === name);
    if (!value || !old || value.form === "set") return changes;
    const [items, rest] = [itemsOf(value), itemsOf(old)];
    if (items.length === rest.length)
      return changes.filter(([, row, column]) => value.cells[row][column] !== "");
    const isNew = items.map((item) => {
      const at = rest.indexOf(item);
      if (at >= 0) rest.splice(at, 1);
      return at < 0;
    });
    return changes.filter(([, row, column]) => isNew[value.form === "grid" ? row : column]);
  });
}

/** A write through a reference shows only as a change: of one cell, in a table that keeps its shape. */
export function cellsWritten(trace: Trace, now: number): Cell[] {
  const step = trace.steps[now];
  const filled = cellsFilled(trace, now);
  if (step.writes.length > 0 || filled.length !== 1) return step.writes;
  const [[name]] = filled;
  const [value, old] = [valueIn(trace, step, name), valueBefore(trace, now, name)];
  const shapeOf = (one?: Value): string => String(one?.cells.map((row) => row.length));
  return value?.form === "grid" && shapeOf(value) === shapeOf(old) ? filled : [];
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
