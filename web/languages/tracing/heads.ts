// The head of a `for`, as Lezer gives it for both C++ and Java.
import type { Loop } from "./language";
import type { Node } from "./tree";

/** `parts` are those between its parentheses, and `end` is the place of the closing one. */
export function forLoop(parts: Node[], end: number, body: Node): Loop {
  const head = parts.filter((part) => !part.is(";", ","));
  const gapAfter = (at: number): string =>
    body.source.slice(head[at].to, head[at + 1]?.from ?? end);
  // The updates are those that no semicolon follows.
  let first = head.length;
  while (first > 0 && !gapAfter(first - 1).includes(";")) --first;
  const before = head[first - 1];
  const isTest = before && !before.text.endsWith(";") && !/;[^]*;/.test(gapAfter(first - 1));
  return {
    kind: "loop",
    form: "for",
    head,
    test: isTest ? before : undefined,
    updates: { from: head[first]?.from ?? end, isEmpty: first === head.length },
    body,
  };
}
