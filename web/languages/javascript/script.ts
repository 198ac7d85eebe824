// A script or a module as the body of a function, line for line, since the frame may import
// nothing. The body talks to `$page`.
import type { AnyNode, Identifier, Literal, Program, VariableDeclarator } from "acorn";
import { full } from "acorn-walk";
import MagicString from "magic-string";

/** What `$page` is. */
export interface Page {
  meta: object;
  /** Gives a file its `$held`, for memory.ts. */
  newHeld(): unknown[];
  /** Throws unless the module has all of `names`. */
  link(specifier: string, names?: string[]): object;
  import(specifier: string): Promise<object>;
  /** Comes first in each `catch`, and throws again what a real process could not have caught. */
  caught(fault?: unknown): void;
}

const nameOf = (node: Identifier | Literal): string =>
  node.type === "Identifier" ? node.name : String(node.value);

function declaredNames(node: AnyNode): string[] {
  if (node.type === "VariableDeclaration") return node.declarations.flatMap(declaredNames);
  const id = "id" in node ? node.id : undefined;
  return id?.type === "Identifier" ? [id.name] : [];
}

/** Removes the `import` and `export` statements. Gives the code that does their work, to go first. */
function hoistLinks(tree: Program, code: MagicString, mentions: string[]): string {
  let links = "";
  const blank = (start: number, end: number, replacement = ";"): void => {
    code.update(start, end, replacement + code.original.slice(start, end).replace(/[^\n]/g, ""));
  };
  const exportAs = (name: string, local: string): void => {
    links += `Object.defineProperty($exports, ${JSON.stringify(name)}, { get: () => ${local} });`;
  };
  for (const node of tree.body) {
    if (node.type === "ImportDeclaration") {
      links += `$page.link(${node.source.raw});`;
      for (const one of node.specifiers) {
        const name = one.type === "ImportSpecifier" ? nameOf(one.imported) : "default";
        const key = one.type === "ImportNamespaceSpecifier" ? "" : JSON.stringify([name]);
        const member = mentions.includes(one.local.name) ? key : "";
        links += `const ${one.local.name} = $page.link(${node.source.raw}, ${key})${member};`;
      }
      blank(node.start, node.end);
    } else if (node.type === "ExportDefaultDeclaration") {
      const { declaration } = node;
      const [name] = declaration.type.endsWith("Declaration") ? declaredNames(declaration) : [];
      exportAs("default", name ?? "$default");
      const keywordsEnd = code.original.indexOf("default", node.start) + "default".length;
      blank(node.start, keywordsEnd, name ? ";" : ";const $default =");
      if (!name) code.appendLeft(node.end, ";");
    } else if (node.type === "ExportNamedDeclaration" && !node.source) {
      for (const one of node.specifiers) exportAs(nameOf(one.exported), nameOf(one.local));
      for (const name of node.declaration ? declaredNames(node.declaration) : []) {
        exportAs(name, name);
      }
      blank(node.start, node.declaration?.start ?? node.end);
    } else if (node.type === "ExportNamedDeclaration" || node.type === "ExportAllDeclaration") {
      links += `$page.link(${node.source?.raw});`;
      blank(node.start, node.end);
    }
  }
  return links;
}

/** Editors add such imports by themselves, and to read a lacking constant would end the run. */
function skipUnusedMembers(
  { id, init }: VariableDeclarator,
  code: MagicString,
  mentions: string[],
): void {
  const callee = init?.type === "CallExpression" ? init.callee : undefined;
  if (id.type !== "ObjectPattern" || callee?.type !== "Identifier" || callee.name !== "require")
    return;
  for (const one of id.properties) {
    if (one.type !== "Property" || one.value.type !== "Identifier") continue;
    if (mentions.indexOf(one.value.name) !== mentions.lastIndexOf(one.value.name)) continue;
    code.update(one.start, one.end, `0: ${one.value.name}`);
  }
}

/** What a node gives to a variable or to a field. */
function valueNamedIn(node: AnyNode): AnyNode | null | undefined {
  if (node.type === "PropertyDefinition") return node.value;
  if (node.type === "VariableDeclarator") return node.id.type === "Identifier" ? node.init : null;
  if (node.type !== "AssignmentExpression" && node.type !== "AssignmentPattern") return null;
  const { left, right } = node;
  const isNamed = left.type === "MemberExpression" ? !left.computed : left.type === "Identifier";
  return isNamed ? right : null;
}

/** The parts of a node that may be a new table. */
function tablesIn(node: AnyNode): AnyNode[] {
  if (node.type === "CallExpression")
    return node.arguments.filter(({ type }) => /^(Object|New)Expression$/.test(type));
  const value = valueNamedIn(node);
  return value && /^(Array|Object|New|Call)Expression$/.test(value.type) ? [value] : [];
}

/** A module's body fills `$exports`. */
export function functionBody(text: string, tree: Program): string {
  const code = new MagicString(text);
  const mentions: string[] = [];
  full(tree, (node) => void (node.type === "Identifier" && mentions.push(node.name)));
  let places = 0;
  full(tree, (node) => {
    for (const { start } of tablesIn(node)) {
      const isNumber = text.startsWith("Math.", start); // and most likely in the innermost loop
      if (!isNumber) code.prependRight(start, `$held[${places++}] = `);
    }
    if (node.type === "VariableDeclarator") {
      skipUnusedMembers(node, code, mentions);
    } else if (node.type === "ImportExpression") {
      code.appendRight(node.start, "$page.");
    } else if (node.type === "MetaProperty" && node.meta.name === "import") {
      code.update(node.start, node.end, "$page.meta");
    } else if (node.type === "CatchClause") {
      if (!node.param) code.appendLeft(node.body.start, "($fault)");
      const name = node.param?.type === "Identifier" ? node.param.name : node.param ? "" : "$fault";
      code.appendLeft(node.body.start + 1, `$page.caught(${name});`);
    }
  });
  if (tree.sourceType === "module")
    code.prepend(`"use strict";${hoistLinks(tree, code, mentions)}`);
  return code.toString();
}
