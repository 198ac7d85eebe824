// What tracing C and tracing C++ share.
import type MagicString from "magic-string";
import type { Language, Variable, Words } from "../../tracing/language";
import type { Node } from "../../tracing/tree";
import { Walker } from "../../tracing/walker";
import { RECORDS, declaredBy, fieldsOf } from "./declarations";
import frames from "./frames.h" with { type: "text" };
import records from "./records.h" with { type: "text" };
import regions from "./regions.h" with { type: "text" };
import { type Dialect, routineOf } from "./routines";
import { expression, hasError, maySplit, statement } from "./syntax";
import { markUnset } from "./unset";
import unset from "./unset.h" with { type: "text" };

const shown = (variables: Variable[]): string => variables.map(({ code }) => `${code},`).join("");

const words: Words = {
  enter(frame, name, line, parameters) {
    const introductions = parameters.flatMap(({ introduction }) => introduction ?? []);
    const calls = ["cgt_call()", ...introductions];
    return `char ${frame} __attribute__((cleanup(cgt_leave)))=(${calls},${shown(parameters)}cgt_called(${JSON.stringify(name)},${line}));`;
  },
  leave: () => "",
  line: (_, line, statement) => `cgt_line(${line},${statement})`,
  operand: (_, operand) => `cgt_operand(${operand})`,
  test: (_, statement, truth) => `cgt_test(${statement},${Number(truth)})`,
  state: (_, locals, globals) => `(${shown(locals)}cgt_globals(),${shown(globals)}cgt_state())`,
  index: (_, axis, name, use) => `cgt_index(cgt_${axis},"${name}",cgt_${use},`,
  false: "0",
  counterType: "int",
};

function declared(node: Node, dialect: Dialect): Variable[] {
  const { parent } = node;
  if (parent?.is("ForRangeLoop")) {
    return declaredBy(parent)
      .filter(({ declarator }) => declarator === node)
      .map(dialect.variable);
  }
  if (!node.is("Declaration") || node.child("extern") || hasError(node)) return [];
  if (parent?.is("TemplateDeclaration", "FieldDeclarationList", "FriendDeclaration")) return [];
  return declaredBy(node).map(dialect.variable);
}

/** The runtime must know the size of each block, and needs the address of each variable. */
function prepare(root: Node, code: MagicString): void {
  const ownNames = root
    .all("FunctionDeclarator", "InitDeclarator")
    .map((one) => one.children[0].text);
  for (const callee of root.all("CallExpression").map((call) => call.children[0])) {
    const name = /^(?:std::)?([mc]alloc|realloc|free)$/.exec(callee.text)?.[1];
    if (name && !ownNames.includes(name)) code.update(callee.from, callee.to, `cgt_${name}`);
  }
  for (const word of root.all("register")) code.update(word.from, word.to, " ");
}

/** `runtime` shows the dialect's values. `code` may have its own edits already. */
export function trace(root: Node, code: MagicString, dialect: Dialect, runtime: string): string {
  const language: Language = {
    statement,
    expression,
    routine: (node) => routineOf(node, dialect),
    declared: (node) => declared(node, dialect),
    hoisted: (node) => (node.is(...RECORDS) ? fieldsOf(node).map(dialect.variable) : undefined),
    maySplit,
    words,
  };
  prepare(root, code);
  markUnset(root, code, dialect.unsetting);
  const walker = new Walker(language, root, code);
  walker.traceFunctions();
  const outline = `static const char cgt_outline[]=${JSON.stringify(`${walker.outline}`)};\n`;
  const [off, on] = ["off", "on"].map((word) => `#pragma clang optimize ${word}\n`);
  // To optimise the runtime would take longer than all that it does.
  return `${off}${outline}${unset}${regions}${records}${frames}${runtime}${on}#line 1\n${code}\n`;
}
