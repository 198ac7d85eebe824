// Compares the steps of a run with what the program itself prints.
import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";

const numbersIn = (text) => text.match(/-?\d+|\?/g) ?? [];
const numbersByName = (pairs) =>
  Object.fromEntries(pairs.map(([name, text]) => [name.trim(), numbersIn(text)]));

/**
 * A program of tests/traced/telling/ prints all that is in scope, as `a=1;b=[2, 3]`, whenever it calls
 * `say`. It does so after each change, so a step must show what is said just after it in its call, or
 * else what was last said there. Only a call's first steps, which set it up, have neither. Gives the number of steps compared.
 */
export function compareWithPrints({ steps, calls, values }) {
  const isSaying = (step) => calls[step?.call]?.label?.startsWith("say(");
  const saidAt = (at) => {
    if (steps[at]?.kind !== "calls" || !isSaying(steps[at + 1])) return undefined;
    const printed = steps
      .filter(({ call }) => call === steps[at + 1].call)
      .map((one) => one.printed);
    const pairs = printed
      .join("")
      .split(";")
      .filter((pair) => pair.includes("="));
    return numbersByName(pairs.map((pair) => pair.split(/=(.*)/)));
  };
  const lastSaid = new Map();
  let compared = 0;
  steps.forEach((step, at) => {
    if (isSaying(step)) return;
    const textOf = ({ form, cells, text }) => (form === "grid" ? String(cells) : text);
    const variables = [...step.locals, ...step.globals];
    const shown = numbersByName(variables.map(([name, value]) => [name, textOf(values[value])]));
    const where = `step ${at + 1}, line ${step.line}`;
    const said = saidAt(at);
    if (said) lastSaid.set(step.call, said);
    const next =
      steps[at + 1]?.call === step.call && steps[at + 1].line >= step.line && saidAt(at + 1);
    // A line that ends in `say` has mostly changed nothing since.
    const last = lastSaid.get(step.call);
    const isAsSaid = isSaying(steps[at - 1]) && isDeepStrictEqual(shown, last);
    const expected = said || (!isAsSaid && next) || last;
    if (!expected) return;
    // Between two prints a block may start or end, and its variables with it.
    const inBoth = (one) =>
      Object.entries(one).filter(([name]) => said || (name in shown && name in expected));
    assert.deepEqual([where, new Map(inBoth(shown))], [where, new Map(inBoth(expected))]);
    compared++;
  });
  return compared;
}
