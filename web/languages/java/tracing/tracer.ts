// Traces Java with CardgameTrace.java.
import { parser } from "@lezer/java";
import MagicString from "magic-string";
import type { Language, Variable } from "../../tracing/language";
import { type Node, fromLezer, without } from "../../tracing/tree";
import { Walker } from "../../tracing/walker";
import runtime from "./CardgameTrace.java" with { type: "text" };
import { routineOf } from "./routines";
import { expression, statement } from "./syntax";
import {
  CLASS_BODIES,
  UNKNOWN,
  assignmentsTo,
  declared,
  fieldsOf,
  flagOf,
  typeOf,
} from "./variables";

/** The parser fails on `Map<Integer, List<Integer>>`, so it is shown none. */
const TYPE_ARGUMENTS =
  /<[^\s<>,;&|()]+>|<([\s,?&[\]]|\b(extends|super|[a-z]+(?=\s*\[\])|([a-z]+\.)*[A-Z][\w.]*)\b)*>/g;

function listed(variables: Variable[]): string {
  const names = `"${variables.map(({ name }) => name).join(" ")}"`;
  return `new Object[]{${[names, ...variables.map(({ code }) => code)]}}`;
}

const java: Language = {
  statement,
  expression,
  routine: routineOf,
  declared,
  hoisted: (node) => (node.is(...CLASS_BODIES) ? fieldsOf(node) : undefined),
  words: {
    enter: (frame, name, line, parameters, globals) =>
      `CardgameTrace ${frame}=new CardgameTrace("${name}",${line},${listed(parameters)},()->${listed(globals)});try{`,
    leave: (frame) => `}finally{${frame}.leave();}`,
    line: (frame, line, statement) => `${frame}.line(${line},${statement})`,
    operand: (frame, operand) => `${frame}.operand(${operand})`,
    test: (frame, statement, truth) => `${frame}.test(${statement},${truth})`,
    state: (frame, locals) => `${frame}.state(${listed(locals)})`,
    index: (frame, axis, name, use) =>
      `${frame}.${axis}("${name}",CardgameTrace.${use.toUpperCase()},`,
    unknown: UNKNOWN,
    false: "false",
    counterType: "int",
  },
};

/** javac lets nothing read a local that may have no value. So it gets one, and a flag for its own. */
function giveFirstValues(declaration: Node, code: MagicString): void {
  for (const declarator of declaration.childrenOf("VariableDeclarator")) {
    const flag = flagOf(declarator);
    if (!flag) continue;
    const isPrimitive = declaration.child("PrimitiveType") && !declarator.child("Dimension");
    const zero = typeOf(declaration)?.text === "boolean" ? "false" : "0";
    code.appendLeft(declarator.to, `=${isPrimitive ? zero : "null"}`);
    code.prependRight(declaration.from, `boolean ${flag}=false;`);
    for (const { children } of assignmentsTo(declarator)) {
      const [target, operator, value] = children;
      code.appendLeft(operator.to, `!(${flag}=true)?${target.text}:`);
      if (value.is("AssignmentExpression"))
        code.prependRight(value.from, "(").appendLeft(value.to, ")");
    }
  }
}

function listFields(type: Node, code: MagicString): void {
  const fields = fieldsOf(type.last).filter((one) => one.owner === "instance" && one.code);
  if (fields.length === 0) return;
  const joint = type.child("SuperInterfaces") ? "," : " implements";
  code.appendLeft((type.child("Permits") ?? type.last).from, `${joint} CardgameTrace.Fields `);
  code.appendRight(type.to - 1, `public Object[] cardgameFields(){return ${listed(fields)};}`);
}

export function traceJava(source: string): string {
  const root = fromLezer(parser.parse(without(TYPE_ARGUMENTS, source)), source);
  const code = new MagicString(source);
  for (const node of root.all("LocalVariableDeclaration")) giveFirstValues(node, code);
  for (const node of root.all("ClassDeclaration", "RecordDeclaration")) listFields(node, code);
  const walker = new Walker(java, root, code);
  walker.traceFunctions();
  // A string constant holds at most 64 KiB.
  const pieces = `${walker.outline}`.match(/.{1,30000}/g) ?? [];
  const outline = pieces.map((piece) => JSON.stringify(piece)).join();
  // The student may have a class called Number.
  const library = /\b(Boolean|Character|Integer|Number|Runtime|String|System)\b/g;
  return `${code}\n${runtime.replace(library, "java.lang.$1").replace('"OUTLINE"', () => outline)}`;
}
