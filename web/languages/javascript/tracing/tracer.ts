// Traces JavaScript with runtime.js.
import MagicString from "magic-string";
import type { Language, Routine, Variable } from "../../tracing/language";
import type { Node } from "../../tracing/tree";
import { Walker } from "../../tracing/walker";
import { withoutHashbang } from "../syntax";
import runtime from "./runtime.js" with { type: "text" };
import { expression, statement } from "./syntax";
import { acornOf, nodeOf, nodesOf, parse } from "./tree";
import { FUNCTIONS, declared, hoisted, namesBoundBy, variable } from "./variables";

const NAMERS = [
  "VariableDeclarator",
  "AssignmentExpression",
  "Property",
  "MethodDefinition",
  "PropertyDefinition",
];

const listed = (variables: Variable[]): string => `{${variables.map(({ code }) => code)}}`;

/** A directive such as "use strict" must stay first. */
const afterDirectives = (block: Node): number | undefined =>
  block.children.filter((child) => "directive" in acornOf(child)).at(-1)?.to;

function routineOf(node: Node): Routine | undefined {
  const one = acornOf(node);
  if (!node.is(...FUNCTIONS) || !("params" in one)) return undefined;
  const body = nodeOf(one.body);
  const namer = node.parent?.is(...NAMERS) ? node.parent.children[0].text : undefined;
  const isMethod = node.parent?.is("MethodDefinition", "Property", "PropertyDefinition");
  const isArrow = node.is("ArrowFunctionExpression");
  return {
    name: one.id?.name ?? namer?.replace(/^.*\./, ""),
    head: node,
    parameters: nodesOf(...one.params)
      .flatMap(namesBoundBy)
      .map(variable),
    body,
    start: body.is("BlockStatement") ? (afterDirectives(body) ?? body.from + 1) : undefined,
    fields:
      isMethod || namer?.includes(".prototype.")
        ? [{ ...variable("this"), owner: "instance" }]
        : [],
    sees: ({ owner }) => owner !== "instance" || isArrow || isMethod || namer !== undefined,
    returning: (_, frame, state) => [`return ${frame}.result((`, `),${state})`],
  };
}

const javascript: Language = {
  statement,
  expression,
  routine: routineOf,
  declared,
  hoisted,
  words: {
    enter: (frame, name, line, parameters) =>
      `;const ${frame}=cgt_trace.call(${JSON.stringify(name)},${line},${listed(parameters)});try{`,
    leave: (frame) => `}finally{${frame}.leave()}`,
    line: (frame, line, statement) => `${frame}.line(${line},${statement})`,
    operand: (frame, operand) => `${frame}.operand(${operand})`,
    test: (frame, statement, truth) => `${frame}.test(${statement},${truth})`,
    state: (frame, locals, globals) => `${frame}.state(${listed(locals)},${listed(globals)})`,
    index: (frame, axis, name, use) => `${frame}.${axis}("${name}","${use}",`,
    false: "false",
    counterType: "let",
  },
};

export function traceJavaScript(original: string): string {
  const root = parse(withoutHashbang(original.replace(/^\uFEFF/, "")));
  const code = new MagicString(root.source);
  const walker = new Walker(javascript, root, code);
  walker.traceScript("cgt_trace.file");
  const outline = JSON.stringify(`${walker.outline}`);
  code.prependLeft(afterDirectives(root) ?? 0, `;const cgt_trace=cardgameTrace(${outline});`);
  return `${code}\n;cgt_trace.file.end();${runtime}`;
}
