// What the statements and expressions of Java mean.
import { forLoop } from "../../tracing/heads";
import type { Expression, Loop, Statement } from "../../tracing/language";
import type { Node } from "../../tracing/tree";

const inside = (node?: Node): Node[] => node?.children.slice(1, -1) ?? [];

/** javac must still see that a test is constant, or that it declares a variable. */
function withSafeTest(loop: Loop): Loop {
  const isVariable = (name: Node): boolean =>
    name.text !== name.text.toUpperCase() || name.text.length === 1;
  const varies = loop.test?.all("Identifier").some(isVariable);
  return varies && loop.test?.all("TypePattern").length === 0 ? loop : { ...loop, test: undefined };
}

function loopOf(node: Node): Loop {
  const body = node.is("DoStatement") ? node.children[1] : node.last;
  const spec = node.child("ForSpec");
  if (!spec) {
    const head = inside(node.child("ParenthesizedExpression"));
    return {
      kind: "loop",
      form: node.is("DoStatement") ? "do" : "while",
      head,
      test: head[0],
      body,
    };
  }
  if (node.is("ForStatement")) return forLoop(inside(spec), spec.to - 1, body);
  const head = [...inside(spec).slice(-1), ...spec.childrenOf("Definition")];
  return { kind: "loop", form: "each", head, body };
}

export function statement(node: Node): Statement {
  const { children } = node;
  switch (node.type) {
    case "Block":
    case "ConstructorBody":
      return { kind: "block", statements: inside(node) };
    case "TryStatement":
    case "TryWithResourcesStatement":
    case "SynchronizedStatement":
    case "CatchClause":
    case "FinallyClause":
      return {
        kind: "block",
        statements: node.childrenOf("Block", "CatchClause", "FinallyClause"),
      };
    case "ExpressionStatement":
    case "LocalVariableDeclaration":
    case "AssertStatement":
      return { kind: "simple" };
    case "BreakStatement":
    case "ContinueStatement":
    case "ThrowStatement":
      return { kind: "jump" };
    case "ReturnStatement":
      return { kind: "return", value: inside(node)[0] };
    case "IfStatement":
      return { kind: "if", head: [children[1]], body: children[2], otherwise: children[4] };
    case "SwitchStatement":
      return { kind: "switch", head: [children[1]], statements: inside(node.last) };
    case "SwitchLabel":
      return { kind: "case", colon: node.source.indexOf(":", node.to), statements: [] };
    case "SwitchRule":
      return { kind: "arm", body: node.last };
    case "LabeledStatement":
      return { kind: "label", body: node.last, namesLoop: true };
    case "DoStatement":
    case "WhileStatement":
    case "ForStatement":
    case "EnhancedForStatement":
      return withSafeTest(loopOf(node));
    default:
      return { kind: "inert" };
  }
}

export function expression(node: Node): Expression | undefined {
  const { children } = node;
  const [first] = children;
  switch (node.type) {
    case "Identifier": {
      const isMember =
        node.parent?.is("FieldAccess", "MethodReference") && node.parent.last === node;
      return isMember || node.parent?.is("MethodName")
        ? undefined
        : { kind: "name", name: node.text };
    }
    case "FieldAccess":
      if (
        first.is("this") ||
        first.text === node.ancestor("ClassDeclaration")?.child("Definition")?.text
      ) {
        return { kind: "name", name: node.last.text, isField: true };
      }
      return { kind: "member", object: first, name: node.last.text };
    case "ArrayAccess":
      return { kind: "access", object: first, index: children[2] };
    case "MethodInvocation":
      return { kind: "call", name: node.child("MethodName")?.text ?? "", values: [node.last] };
    case "ObjectCreationExpression":
      return { kind: "call", name: node.all("TypeName")[0]?.text ?? "", values: [node.last] };
    case "AssignmentExpression":
      return { kind: "assignment", targets: [first], alsoReads: children[1].text !== "=" };
    case "UpdateExpression":
      return {
        kind: "assignment",
        targets: children.filter((one) => !one.is("UpdateOp")),
        alsoReads: true,
      };
    case "ParenthesizedExpression":
      return { kind: "parentheses" };
  }
}
