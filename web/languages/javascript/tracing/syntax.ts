// What the statements and expressions of JavaScript mean.
import type { Expression, Statement } from "../../tracing/language";
import type { Node } from "../../tracing/tree";
import { acornOf, nodeOf, nodesOf } from "./tree";

/** The first `mark` from there on that is not in a comment. */
function placeOf(mark: string, source: string, from: number): number {
  const marks = source.slice(from).matchAll(/\/\/.*|\/\*[^]*?\*\/|[:)]/g);
  for (const found of marks) if (found[0] === mark) return from + found.index;
  throw new Error(`No ${mark} follows.`);
}

export function statement(node: Node): Statement {
  const one = acornOf(node);
  switch (one.type) {
    case "Program":
    case "BlockStatement":
    case "TryStatement":
      return { kind: "block", statements: node.children };
    case "CatchClause":
      return { kind: "block", statements: [node.last] };
    case "ExpressionStatement":
      return { kind: one.directive === undefined ? "simple" : "inert" };
    case "VariableDeclaration":
      return { kind: "simple" };
    case "ExportNamedDeclaration":
      return { kind: node.child("VariableDeclaration") ? "simple" : "inert" };
    case "BreakStatement":
    case "ContinueStatement":
    case "ThrowStatement":
      return { kind: "jump" };
    case "ReturnStatement":
      return { kind: "return", value: node.children[0] };
    case "IfStatement": {
      const [test, body, otherwise] = node.children;
      return { kind: "if", head: [test], body, otherwise };
    }
    case "SwitchStatement":
      return { kind: "switch", head: nodesOf(one.discriminant), statements: nodesOf(...one.cases) };
    case "SwitchCase": {
      const colon = placeOf(":", node.source, one.test?.end ?? one.start);
      return { kind: "case", colon, statements: nodesOf(...one.consequent) };
    }
    case "LabeledStatement":
      return { kind: "label", body: node.last, namesLoop: true };
    case "WhileStatement":
    case "DoWhileStatement": {
      const [form, test] = [
        one.type === "WhileStatement" ? "while" : "do",
        nodeOf(one.test),
      ] as const;
      return { kind: "loop", form, head: [test], test, body: nodeOf(one.body) };
    }
    case "ForStatement": {
      const end = (): number => placeOf(")", node.source, (one.test ?? one.init)?.end ?? one.start);
      const updates = { from: one.update?.start ?? end(), isEmpty: !one.update };
      const [head, [test]] = [nodesOf(one.init, one.test, one.update), nodesOf(one.test)];
      return { kind: "loop", form: "for", head, test, updates, body: node.last };
    }
    case "ForInStatement":
    case "ForOfStatement":
      return { kind: "loop", form: "each", head: nodesOf(one.right, one.left), body: node.last };
    default:
      return { kind: "inert" };
  }
}

export function expression(node: Node): Expression | undefined {
  const one = acornOf(node);
  switch (one.type) {
    case "Identifier":
      return { kind: "name", name: one.name };
    case "MemberExpression": {
      const [object, property] = node.children;
      if (one.computed) return { kind: "access", object, index: property };
      const isField = object.is("ThisExpression") && property.is("Identifier");
      const name = property.text;
      return isField ? { kind: "name", name, isField } : { kind: "member", object, name };
    }
    case "CallExpression":
    case "NewExpression": {
      const name = /[\w$]*$/.exec(nodeOf(one.callee).text)?.[0] ?? "";
      return { kind: "call", name, values: nodesOf(...one.arguments) };
    }
    case "AssignmentExpression":
      return { kind: "assignment", targets: nodesOf(one.left), alsoReads: one.operator !== "=" };
    case "UpdateExpression":
      return { kind: "assignment", targets: node.children, alsoReads: true };
    case "ArrayPattern":
      return { kind: "assignment", targets: node.children };
    case "ParenthesizedExpression":
      return { kind: "parentheses" };
  }
}
