// What an expression does with a name or a cell.
import type { Axis, Language, Use } from "./language";
import type { Node } from "./tree";

/** Nothing, if only its address is taken. */
export function useOf(language: Language, node: Node): Use | undefined {
  const { parent } = node;
  const outer = parent && language.expression(parent);
  if (!parent || !outer) return "read";
  if (outer.kind === "address") return undefined;
  if (outer.kind === "assignment" && outer.targets.includes(node)) {
    return outer.alsoReads ? "update" : "write";
  }
  const isPart = outer.kind === "parentheses" || ("object" in outer && outer.object === node);
  return isPart ? useOf(language, parent) : "read";
}

/** Whose index an access has, if it is the first or the second after a name. */
export function placeOf(
  language: Language,
  node: Node,
): { name: string; isField?: boolean; axis: Axis } | undefined {
  const access = language.expression(node);
  if (access?.kind !== "access" || !access.index) return undefined;
  const inner = language.expression(access.object);
  if (inner?.kind !== "name") {
    const row = placeOf(language, access.object);
    return row?.axis === "row" ? { ...row, axis: "column" } : undefined;
  }
  const outer = node.parent && language.expression(node.parent);
  const isRow = outer?.kind === "access" && outer.object === node && outer.index;
  return { ...inner, axis: isRow ? "row" : "item" };
}

export const callsIn = (language: Language, node: Node): Node[] =>
  node.all().filter((one) => language.expression(one)?.kind === "call");

/** The variables that it assigns to before one of its calls is made, as in `go(++i)`. */
export function assignedBeforeCall(language: Language, node: Node): string[] {
  const end = Math.max(...callsIn(language, node).map(({ to }) => to));
  return node.all().flatMap((one) => {
    const expression = language.expression(one);
    const isBefore = expression?.kind === "assignment" && one.to < end;
    return isBefore ? expression.targets.map(({ text }) => text) : [];
  });
}

/** The variables that it names, and perhaps more. */
export function namesIn(language: Language, node: Node): Set<string> {
  const expressions = node.all().map((one) => language.expression(one));
  return new Set(
    expressions.flatMap((one) => (one?.kind === "name" && !one.isField ? one.name : [])),
  );
}
