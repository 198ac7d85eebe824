// The methods, constructors and lambdas of Java.
import type { Routine, Variable } from "../../tracing/language";
import { ERROR, type Node } from "../../tracing/tree";
import { has, local, typeOf } from "./variables";

const TYPES = ["ClassDeclaration", "RecordDeclaration", "EnumDeclaration", "InterfaceDeclaration"];
const MAY_BE_VOID = [
  "MethodInvocation",
  "AssignmentExpression",
  "UpdateExpression",
  "ObjectCreationExpression",
];

function lambdaName({ parent }: Node): string | undefined {
  if (!parent?.is("VariableDeclarator", "AssignmentExpression")) return undefined;
  return /[^.\s]+$/.exec(parent.children[0].text)?.[0].replace(/\[.*/, "");
}

/** Whether `this` of the class that has the field is at hand in `node`. */
function hasInstance(node: Node | undefined, field: Variable): boolean {
  if (!node || (node.is(...TYPES) && field.code?.startsWith(`${node.child("Definition")?.text}.`)))
    return true;
  if (node.is("ObjectCreationExpression") && !field.code?.includes(".")) return true;
  const isStatic =
    has(node, "static") ||
    node.is("StaticInitializer", "ExplicitConstructorInvocation", ...TYPES.slice(1));
  return !isStatic && hasInstance(node.parent, field);
}

function isInReader(node: Node): boolean {
  const type = node.ancestor(...TYPES);
  const isReader = /(Reader|Scanner|^Fast\w+)$/.test(type?.child("Definition")?.text ?? "");
  return isReader && !/\b(main|solution)\s*\(/.test(type?.text ?? "");
}

export function routineOf(node: Node): Routine | undefined {
  if (!node.is("MethodDeclaration", "ConstructorDeclaration", "LambdaExpression")) return undefined;
  const isLambda = node.is("LambdaExpression");
  const body = node.last;
  const isBlock = body.is("Block", "ConstructorBody");
  const head = isLambda ? node : (node.child("Definition") ?? node);
  const list = isLambda ? node.children[0] : node.child("FormalParameters");
  const ownNames = new Set(node.all("Definition").map(({ text }) => text));
  const givesValue = /Function|Operator|Predicate|Supplier|Comparator/.test(
    typeOf(node.parent?.parent ?? node)?.text ?? "",
  );
  return {
    name: isLambda ? lambdaName(node) : head.text,
    head,
    parameters: list?.all("Definition").map(local) ?? [],
    body,
    start: isBlock ? (body.child("ExplicitConstructorInvocation")?.to ?? body.from + 1) : undefined,
    isUntouchable:
      body.is(";") ||
      node.all(ERROR).length > 0 ||
      isInReader(node) ||
      // It runs before its type's statics exist.
      (node.is("ConstructorDeclaration") && node.parent?.is("EnumBodyDeclarations")) ||
      (body.is(...MAY_BE_VOID) && !givesValue && lambdaName(node) !== undefined),
    sees: (variable) =>
      variable.owner
        ? variable.owner === "file" || hasInstance(node, variable)
        : !ownNames.has(variable.name),
    returning(_, frame, state) {
      if (isLambda) return [`return ${frame}.result(`, `,${state})`];
      const leading = node.source.slice(typeOf(node)?.from, head.from).replace(/\s+/g, " ");
      const type = leading + "[]".repeat(node.childrenOf("Dimension").length);
      const value = `${frame}_value`;
      return [`${type} ${value}=`, `;${frame}.result(${value},${state});return ${value}`];
    },
  };
}
