// The variables of JavaScript. Each is read through a function, since it may not exist yet.
import type { Variable } from "../../tracing/language";
import type { Node } from "../../tracing/tree";
import { acornOf, nodesOf } from "./tree";

export const FUNCTIONS = ["FunctionDeclaration", "FunctionExpression", "ArrowFunctionExpression"];

export const variable = (name: string): Variable => ({ name, code: `${name}:()=>${name}` });

export function namesBoundBy(pattern: Node): string[] {
  if (pattern.is("Identifier")) return [pattern.text];
  if (pattern.is("Property")) return namesBoundBy(pattern.last);
  if (pattern.is("AssignmentPattern")) return namesBoundBy(pattern.children[0]);
  return /Pattern$|^RestElement$/.test(pattern.type) ? pattern.children.flatMap(namesBoundBy) : [];
}

export function declared(node: Node): Variable[] {
  if (node.is("ExportNamedDeclaration")) return node.children.flatMap(declared);
  const one = acornOf(node);
  if (one.type !== "VariableDeclaration") return [];
  const outlivesBlock = one.kind === "var";
  const isGlobal = outlivesBlock
    ? !node.ancestor(...FUNCTIONS)
    : node.parent?.is("Program", "ExportNamedDeclaration");
  return node.children.flatMap(({ children: [pattern, value] }) => {
    const isTool =
      value?.is(...FUNCTIONS) || /^(require|await import)\([^)]*\)$/.test(value?.text ?? "");
    return namesBoundBy(pattern).map((name) =>
      isTool
        ? { name }
        : { ...variable(name), owner: isGlobal ? "file" : undefined, outlivesBlock },
    );
  });
}

/** Sloppy code makes a global by assigning to it. */
function undeclared(root: Node): Variable[] {
  const patterns = root.all().flatMap((node) => {
    const one = acornOf(node);
    return "params" in one
      ? nodesOf(...one.params)
      : node.is("VariableDeclarator")
        ? node.children[0]
        : [];
  });
  const known = new Set(["solution", "exports", ...patterns.flatMap(namesBoundBy)]);
  const targets = root.all("AssignmentExpression", "ForOfStatement", "ForInStatement");
  const names = new Set(targets.flatMap(({ children }) => namesBoundBy(children[0])));
  return [...names]
    .filter((name) => !known.has(name))
    .map((name) => ({ ...variable(name), owner: "file" }));
}

/** A function sees what is declared below it. */
export function hoisted(node: Node): Variable[] | undefined {
  if (node.is("ClassBody")) return [];
  if (!node.is("Program", "BlockStatement")) return undefined;
  const isOutermost = node.is("Program") || node.parent?.is(...FUNCTIONS);
  const later = node.children.flatMap(declared).filter((one) => isOutermost || !one.outlivesBlock);
  const pending = later.map((one) => ({ ...one, isPending: true, outlivesBlock: false }));
  return node.is("Program") ? [...pending, ...undeclared(node)] : pending;
}
