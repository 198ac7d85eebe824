// The templates of values.h find most types by themselves. They are told of fields and of `new`.
import MagicString from "magic-string";
import {
  type Declared,
  PARAMETERS,
  RECORDS,
  fieldsOf,
  lacksValue,
  pointsAtOne,
  typeOf,
} from "../../clang/tracing/declarations";
import { parse } from "../../clang/tracing/parse";
import { hasError } from "../../clang/tracing/syntax";
import { trace } from "../../clang/tracing/tracer";
import type { Variable } from "../../tracing/language";
import type { Node } from "../../tracing/tree";
import runtime from "./values.h" with { type: "text" };

const FREE_NAMES = /\b(concept|import|module|requires)\b/g;

const isLocal = ({ declaration }: Declared): boolean =>
  Boolean(declaration.ancestor("FunctionDefinition", "LambdaExpression"));
const isConstant = ({ text, source }: Node): boolean =>
  new RegExp(`#\\s*define\\s+${text}\\s+[\\d(]|\\bconst(expr)?\\b[^;(){}]*\\b${text}\\s*=`).test(
    source,
  );
const isStatic = ({ declaration }: Declared): boolean => Boolean(declaration.child("static"));

/** The parser also takes `vector<int> row(n)` for a function. */
function isFunction(declared: Declared): boolean {
  const { layers, declarator, declaration } = declared;
  if (!layers.includes("function")) return false;
  const first = declarator.all("ParameterList")[0]?.child(...PARAMETERS);
  const size = first && typeOf(first);
  if (layers[0] !== "function" || !size?.is("TypeIdentifier")) return true;
  return !declaration.is("Declaration") || !(isLocal(declared) || isConstant(size));
}

/** As in `int (*dp)[n]`, which no template can take. A parameter's first size does not count. */
function hasVariableSize({ layers, declarator }: Declared): boolean {
  const arrays = (declarator.is("InitDeclarator") ? declarator.children[0] : declarator).all(
    "ArrayDeclarator",
  );
  const rows = layers[0] === "array" ? arrays.slice(0, -1) : arrays;
  const sizes = rows.flatMap(({ children }) => children.slice(1));
  return (
    !layers.includes("function") &&
    !sizes.flatMap((size) => size.all("Identifier")).every(isConstant)
  );
}

function qualified({ name, declaration }: Declared): string {
  let path = `::${name}`;
  for (let at = declaration.ancestor("NamespaceDefinition"); at; at = at.ancestor(at.type)) {
    path =
      at
        .childrenOf("Identifier")
        .map(({ text }) => `::${text}`)
        .join("") + path;
  }
  return path;
}

const dimensionsOf = ({ layers }: Declared): number =>
  [...layers, "end"].findIndex((layer) => layer !== "array");

const unsetting = (declared: Declared): string =>
  `cgt::unset(__builtin_addressof(${declared.name}${"[0]".repeat(dimensionsOf(declared))}),sizeof ${declared.name})`;

function localCode(declared: Declared): string | undefined {
  const { name, layers, declaration } = declared;
  if (pointsAtOne(declared)) return `cgt::show_one("${name}",${name})`;
  const isGrid = layers[0] === "array" && !declaration.is(...PARAMETERS);
  if (!isGrid) return hasVariableSize(declared) ? undefined : `cgt::show("${name}",${name})`;
  const depth = dimensionsOf(declared);
  const sizes = layers.slice(0, depth).map((_, at) => `sizeof ${name}${"[0]".repeat(at)}`);
  return `cgt::show_grid("${name}",&${name}${"[0]".repeat(depth)},${sizes})`;
}

function variable(declared: Declared): Variable {
  const { name, declaration } = declared;
  if (isFunction(declared) || typeOf(declaration)?.text === "FILE") return { name };
  if (declaration.is("FieldDeclaration")) {
    if (declaration.child("BitfieldClause")) return { name }; // it has no address
    if (!isStatic(declared))
      return { name, owner: "instance", code: `cgt::show("${name}",this->${name})` };
    // A constant may have no definition, and so no address.
    if (declaration.child("const", "constexpr")) return { name };
    return { name, owner: "file", code: `cgt::show("${name}",${name})` };
  }
  if (isLocal(declared)) return { name, code: localCode(declared) };
  return { name, owner: "file", code: `cgt::show("${name}",${qualified(declared)})` };
}

function listFields(record: Node, code: MagicString): void {
  const list = record.child("FieldDeclarationList");
  const isAnonymousMember =
    record.parent?.is("FieldDeclaration") && !record.child("TypeIdentifier");
  if (!list?.text.endsWith("}") || isAnonymousMember) return;
  const fields = fieldsOf(record).filter((field) => !isStatic(field));
  const calls = fields.map(({ name }) => `cgt::field("${name}",this->${name});`);
  if (calls.length > 0)
    code.appendRight(list.to - 1, `public:void cgt_fields()const{${calls.join("")}}`);
}

/** A constructor marks the fields that it gives no value. A type with none gets a method for that. */
function unsetFields(record: Node, code: MagicString): void {
  const [list, name] = [record.child("FieldDeclarationList"), record.child("TypeIdentifier")?.text];
  if (!list?.text.endsWith("}") || !name || hasError(list)) return;
  const fields = fieldsOf(record).filter(
    (one) => lacksValue(one) && !isStatic(one) && !one.declarator.text.includes("&"),
  );
  const calls = (some: Declared[]): string =>
    some.map((one) => `${unsetting({ ...one, name: `this->${one.name}` })};`).join("");
  const opens = (text: string, word: string): boolean =>
    new RegExp(`\\b${word}\\s*[({]`).test(text);
  // A type that inherits the method may have a constructor.
  if (!opens(list.text, name) && record.ancestor("Program")?.all("BaseClassClause").length === 0)
    code.appendRight(list.to - 1, `public:void cgt_unset_fields()const{${calls(fields)}}`);
  for (const member of list.childrenOf("FunctionDefinition")) {
    const body = member.last;
    const [, head, given] =
      /^([^(]*)([^]*)/.exec(member.source.slice(member.from, body.from)) ?? [];
    const isConstructor =
      head.replace("explicit", "").trim() === name && body.is("CompoundStatement");
    if (!isConstructor || opens(given, name)) continue;
    const left = calls(fields.filter((one) => !opens(given, one.name)));
    if (left) code.appendLeft(body.from + 1, `if(cgt_is_on_stack(this)){${left}}`);
  }
}

function noteBlocks(root: Node, code: MagicString): void {
  const wrap = (node: Node, before: string, after: string): void =>
    void code.prependRight(node.from, before).appendLeft(node.to, after);
  // The inner ones first, so that the outer ones enclose them.
  for (const node of root.all("NewExpression", "DeleteExpression").reverse()) {
    const endsInTemplate = node.source.slice(node.to).trimStart().startsWith("<");
    if (!node.parent || hasError(node.parent) || endsInTemplate) continue;
    const count = node.child("NewDeclarator")?.children[1];
    if (count) wrap(count, "cgt::counted(", ")");
    const hasValue = /[)}]$/.test(node.text);
    if (node.is("NewExpression")) wrap(node, "cgt::made(", `,${Boolean(count)},${hasValue})`);
    else wrap(node.last, " cgt::deleted(", ")");
  }
}

export function traceCpp(source: string): string {
  const root = parse(source, FREE_NAMES);
  const code = new MagicString(root.source);
  for (const record of root.all(...RECORDS)) listFields(record, code);
  for (const record of root.all(...RECORDS)) unsetFields(record, code);
  noteBlocks(root, code);
  return trace(
    root,
    code,
    { variable, unsetting, result: (name) => `cgt::result(${name})` },
    runtime,
  );
}
