// Makes a source tell unset.h of the locals that it leaves unset, and of the numbers that it reads.
import type MagicString from "magic-string";
import type { Node } from "../../tracing/tree";
import { type Declared, PARAMETERS, declaredBy, lacksValue, typeOf } from "./declarations";
import { expression, hasError } from "./syntax";

/** A call that gives a variable the pattern, if its type lets it be without a value. */
export type Unsetting = (declared: Declared) => string;

const NUMBER =
  /^((un)?signed|short|int|long|float|double|bool|_Bool|ll|LL|size_t|u?int\d\d_t|\s)+$/;
const TAKES_VALUES = /^(std\s*::\s*)?(max|min|abs|printf)$/i;

function isUnset(declared: Declared): boolean {
  const { declaration, layers } = declared;
  return (
    declaration.is("Declaration") &&
    Boolean(declaration.parent?.is("CompoundStatement", "ForStatement")) &&
    !declaration.child("static", "extern", "thread_local") &&
    !hasError(declaration) &&
    !layers.includes("function") &&
    lacksValue(declared)
  );
}

/** After its declaration, unless something may use it before that. */
function unset(declared: Declared, call: string, code: MagicString): void {
  const { name, declaration, declarator, layers } = declared;
  const isUsedAtOnce =
    declaration.parent?.is("ForStatement") ||
    declaration.all("Identifier").some(({ text, from }) => text === name && from >= declarator.to);
  if (!isUsedAtOnce) code.appendLeft(declaration.to, `${call};`);
  else if (layers.length === 0 && NUMBER.test(typeOf(declaration)?.text ?? ""))
    code.appendLeft(declarator.to, `=(${call},${name})`);
}

/** Nothing, if it may be written through a reference or a pointer. */
function useOf(node: Node): "read" | "update" | undefined {
  const { parent } = node;
  if (!parent || hasError(parent)) return undefined;
  const outer = expression(parent);
  if (outer?.kind === "assignment" && outer.targets.includes(node))
    return outer.alsoReads ? "update" : undefined;
  switch (parent.type) {
    case "ParenthesizedExpression":
    case "ConditionalExpression":
      return useOf(parent);
    case "ArgumentList":
      return TAKES_VALUES.test(parent.parent?.children[0].text ?? "") ? "read" : undefined;
    case "InitDeclarator":
      return parent.last === node && parent.children[0].is("Identifier") ? "read" : undefined;
    case "BinaryExpression":
      return parent.last === node && parent.children[1].text === ">>" ? undefined : "read";
    case "AssignmentExpression":
    case "ConditionClause":
    case "ReturnStatement":
    case "SubscriptExpression":
    case "UnaryExpression":
      return "read";
  }
}

/** Of `a[i][j]`, the `a` and 2. */
function baseOf(node: Node, indices = 0): [Node, number] {
  return node.is("SubscriptExpression") ? baseOf(node.children[0], indices + 1) : [node, indices];
}

/** The declaration of that name that is nearest to it. */
function lookUp(name: Node, all: Declared[]): Declared | undefined {
  const isInSight = ({ declaration, declarator }: Declared): boolean => {
    const scope = declaration.is(...PARAMETERS)
      ? declaration.ancestor("FunctionDefinition", "LambdaExpression")
      : declaration.is("ForRangeLoop")
        ? declaration
        : declaration.parent;
    return declarator.to <= name.from && name.to <= (scope?.to ?? 0);
  };
  return all.filter((one) => one.name === name.text && isInSight(one)).at(-1);
}

export function markUnset(root: Node, code: MagicString, unsetting: Unsetting): void {
  const all = root
    .all("Declaration", "FieldDeclaration", "ForRangeLoop", ...PARAMETERS)
    .flatMap(declaredBy);
  const isTraced = (node: Node): boolean => {
    const routine = node.ancestor("FunctionDefinition", "LambdaExpression");
    return (
      routine !== undefined &&
      !/\bconst(expr|eval)\b/.test(node.source.slice(routine.from, routine.last.from))
    );
  };
  const mayBeUnset = (one: Declared): boolean =>
    isUnset(one) ||
    one.layers.includes("pointer") ||
    (one.layers.length > 0 && one.declaration.is(...PARAMETERS));
  // The inner ones first, so that the outer ones enclose them.
  for (const node of root.all("Identifier", "SubscriptExpression").reverse()) {
    const [name, indices] = baseOf(node);
    const use = useOf(node);
    const declared = use && isTraced(node) && lookUp(name, all);
    if (!declared || !mayBeUnset(declared) || declared.layers.length !== indices) continue;
    if (!NUMBER.test(typeOf(declared.declaration)?.text ?? "")) continue;
    code.prependRight(node.from, ` cgt_used_for(${use},`).appendLeft(node.to, ")");
  }
  for (const one of all)
    if (isUnset(one) && isTraced(one.declaration)) unset(one, unsetting(one), code);
}
