// What the statements and expressions of C and C++ mean.
import { forLoop } from "../../tracing/heads";
import type { Expression, Statement } from "../../tracing/language";
import { ERROR, type Node, without } from "../../tracing/tree";
import { isDeclarator } from "./declarations";

const isStatement = (node: Node): boolean =>
  /Statement$/.test(node.type) || node.is("Declaration", "ForRangeLoop");
const inside = (node?: Node): Node[] => node?.children.filter((one) => !one.is("(", ")")) ?? [];
export const hasError = (node: Node): boolean => node.all(ERROR).length > 0;

/** Whether the parser has found where each statement starts and ends, if not all inside them. */
export function isSound(node: Node): boolean {
  const count = (marks: RegExp): number => node.text.match(marks)?.length ?? 0;
  if (!hasError(node)) return true;
  if (node.is("ExpressionStatement", "Declaration")) {
    return node.text.endsWith(";") && count(/[([{]/g) === count(/[)\]}]/g);
  }
  if (node.is(...["Struct", "Class"].map((word) => `${word}Specifier`))) return true;
  return isStatement(node) && node.children.every(isSound);
}

/** The parser may misplace what binds less than `||`, and `&&` may be the student's own. */
export function maySplit({ text, source }: Node): boolean {
  const outermost = without(/\([^()]*\)|'.'/g, text);
  return !/[,?]|[^=!<>]=[^=]/.test(outermost) && !/\boperator\s*(&&|\|\||and\b|or\b)/.test(source);
}

function loopOf(node: Node): Statement {
  const { children, last: body } = node;
  if (node.is("DoStatement")) {
    const head = inside(node.child("ParenthesizedExpression"));
    return { kind: "loop", form: "do", head, test: head[0], body: children[1] };
  }
  if (node.is("WhileStatement")) {
    const head = inside(children[1]);
    const test = head[0].is("Declaration") ? undefined : head[0];
    return { kind: "loop", form: "while", head, test, body };
  }
  const parts = children.slice(2, -2);
  if (node.is("ForStatement")) return forLoop(parts, children[children.length - 2].from, body);
  // The range comes first, since it does not see the variable.
  const head = [...parts.slice(-1), ...parts.slice(0, -1).filter(isDeclarator)];
  return { kind: "loop", form: "each", head, body };
}

export function statement(node: Node): Statement {
  const { children } = node;
  switch (node.type) {
    case "CompoundStatement":
      return { kind: "block", statements: children.slice(1, -1) };
    case "TryStatement":
      return {
        kind: "block",
        statements: children.slice(1).map((one) => (one.is("CatchClause") ? one.last : one)),
      };
    case "ExpressionStatement":
      if (/^(case|default)\b/.test(node.text))
        return { kind: "case", colon: node.to - 1, statements: [] };
      return { kind: node.text === ";" ? "inert" : "simple" };
    case "Declaration":
      return { kind: "simple" };
    case "BreakStatement":
    case "ContinueStatement":
    case "GotoStatement":
    case "ThrowStatement":
      return { kind: "jump" };
    case "ReturnStatement":
      return { kind: "return", value: children.slice(1).find((child) => !child.is(";")) };
    case "IfStatement": {
      const [body, otherwise] = children.filter(isStatement);
      const head = node.child("constexpr") ? [] : inside(node.child("ConditionClause"));
      return { kind: "if", head, body, otherwise };
    }
    case "SwitchStatement":
      return { kind: "switch", head: inside(children[1]), statements: node.last.children };
    case "LabeledStatement":
      return { kind: "label", body: node.last, namesLoop: false };
    case "DoStatement":
    case "WhileStatement":
    case "ForStatement":
    case "ForRangeLoop":
      return loopOf(node);
    default:
      return { kind: "inert" };
  }
}

export function expression(node: Node): Expression | undefined {
  const { children } = node;
  const [first] = children;
  switch (node.type) {
    case "Identifier":
      return { kind: "name", name: node.text };
    case "ScopedIdentifier":
      return { kind: "name", name: node.last.text };
    case "FieldExpression":
      if (first.is("this")) return { kind: "name", name: node.last.text, isField: true };
      return { kind: "member", object: first, name: node.last.text };
    case "SubscriptExpression":
      return {
        kind: "access",
        object: first,
        index: children[2]?.text[0] === "{" ? undefined : children[2],
      };
    case "CallExpression":
      return { kind: "call", name: /\w*$/.exec(first.text)?.[0] ?? "", values: [node.last] };
    case "AssignmentExpression":
      return { kind: "assignment", targets: [first], alsoReads: Boolean(node.child("UpdateOp")) };
    case "UpdateExpression":
      return {
        kind: "assignment",
        targets: children.filter((one) => !one.is("UpdateOp")),
        alsoReads: true,
      };
    case "BinaryExpression":
      if (children[1].text !== ">>" || !/^(std\s*::\s*)?(cin|fin|in|i?ss)\s*>>/.test(node.text))
        return;
      return { kind: "assignment", targets: [node.last], isInput: true };
    case "ParenthesizedExpression":
      return { kind: "parentheses" };
    case "PointerExpression":
      return node.text[0] === "&" ? { kind: "address" } : undefined;
    case "Declaration":
    case "ExpressionStatement":
      return node.child("constexpr") || (hasError(node) && node.ancestor("FunctionDefinition"))
        ? { kind: "untouchable" }
        : undefined;
    case "SizeofExpression":
    case "Decltype":
    case "ArrayDeclarator":
    case "StaticAssertDeclaration":
      return { kind: "untouchable" };
  }
}
