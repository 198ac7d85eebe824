// The part of Node's `assert` that a leftover test uses.
import { inspect } from "node-inspect-extracted";

type Comparison = (actual: unknown, expected: unknown) => boolean;

class AssertionError extends Error {
  name = "AssertionError";
  code = "ERR_ASSERTION";
}

function ok(holds: unknown, message: string | Error = "The expression is falsy"): void {
  if (!holds) throw message instanceof Error ? message : new AssertionError(message);
}

const inFull = (value: unknown): string =>
  inspect(value, { depth: null, maxArrayLength: null, maxStringLength: null, sorted: true });

// eslint-disable-next-line eqeqeq
const loosely: Comparison = (actual, expected) => actual == expected || Object.is(actual, expected);
const deeply: Comparison = (actual, expected) => inFull(actual) === inFull(expected);

function deeplyLoosely(actual: unknown, expected: unknown): boolean {
  if (!Array.isArray(actual) || !Array.isArray(expected)) {
    const arePlain = Object(actual) !== actual && Object(expected) !== expected;
    return (arePlain ? loosely : deeply)(actual, expected);
  }
  const isSame = (item: unknown, at: number): boolean => deeplyLoosely(item, expected[at]);
  return actual.length === expected.length && actual.every(isSame);
}

const asserting =
  (compare: Comparison, wanted = true) =>
  (actual: unknown, expected: unknown, message?: string | Error): void => {
    if (compare(actual, expected) === wanted) return;
    ok(false, message ?? `${inspect(actual)} ${wanted ? "!==" : "==="} ${inspect(expected)}`);
  };

const moduleOf = (equal: Comparison, deepEqual: Comparison) =>
  Object.assign(ok.bind(null), {
    AssertionError,
    ok,
    fail: (message = "Failed") => ok(false, message),
    equal: asserting(equal),
    notEqual: asserting(equal, false),
    deepEqual: asserting(deepEqual),
    strictEqual: asserting(Object.is),
    notStrictEqual: asserting(Object.is, false),
    deepStrictEqual: asserting(deeply),
  });

export const strict = moduleOf(Object.is, deeply);
export const assert = Object.assign(moduleOf(loosely, deeplyLoosely), { strict });
