// Most calls of a memoised function return from its first lines. A copy of those lines, tried first,
// spares such a call its generator. They must change nothing, since any other call runs them twice.
import type { AnyNode, Function as FunctionNode } from "acorn";
import { findNodeAt } from "acorn-walk";

const READING =
  /^(Literal|Identifier|Template\w+|(This|Member|Binary|Logical|Conditional|Parenthesized|Chain)Expression)$/;

function onlyReads(node: AnyNode): boolean {
  if (node.type === "UnaryExpression") return node.operator !== "delete";
  if (node.type !== "CallExpression") return READING.test(node.type);
  const method = node.callee.type === "MemberExpression" ? node.callee.property : undefined;
  return method?.type === "Identifier" && ["get", "has"].includes(method.name);
}

/** The statement on one line, unless it may have an effect. */
function copyOf(node: AnyNode, text: string): string | undefined {
  const expression = (part?: AnyNode | null): string | undefined => {
    if (!part || findNodeAt(part, undefined, undefined, (_, one) => !onlyReads(one as AnyNode)))
      return;
    const copy = text.slice(part.start, part.end);
    return /[\n\r]/.test(copy) ? undefined : copy;
  };
  if (
    node.type === "BlockStatement" &&
    node.body.length === 1 &&
    node.body[0].type === "ReturnStatement"
  ) {
    return copyOf(node.body[0], text);
  }
  if (node.type === "ReturnStatement") {
    const value = node.argument ? expression(node.argument) : "undefined";
    return value && `return ${value};`;
  }
  if (node.type === "IfStatement" && !node.alternate) {
    const [test, then] = [expression(node.test), copyOf(node.consequent, text)];
    return test && then && `if (${test}) ${then}`;
  }
  if (node.type === "VariableDeclaration") {
    const parts = node.declarations.map(({ id, init }) => [
      id.type === "Identifier" && id.name,
      expression(init),
    ]);
    if (parts.flat().every(Boolean)) return `${node.kind} ${parts.map((part) => part.join("="))};`;
  }
}

/** The code of heap.ts's `Shortcut`, or of `undefined`. */
export function shortcutOf({ params, body }: FunctionNode, text: string): string {
  const names = params.map((one) => one.type === "Identifier" && one.name);
  const usesAll = text.slice(body.start, body.end).includes("arguments");
  if (body.type !== "BlockStatement" || !names.every(Boolean) || usesAll) return "undefined";
  let lines = "";
  for (const statement of body.body) {
    const copy = copyOf(statement, text);
    if (!copy) break;
    lines += copy;
  }
  // An error is left to the function itself, which throws it on the right line.
  const tests = `try { ${lines} } catch {}`;
  return lines
    ? `($steps) => function (${names}) { ${tests} return $steps.call(this, ${names}); }`
    : "undefined";
}
