// Rewrites code, line for line, so that its recursion goes on the heap: a function that calls the
// solution's own functions becomes a generator, and yields at each such call. `$heap` is heap.ts.
// Getters, async functions and calls from a built-in such as `forEach` stay on the stack.
import type * as Tree from "acorn";
import { type AnyNode, type Token, tokTypes } from "acorn";
import { fullAncestor } from "acorn-walk";
import MagicString from "magic-string";
import { realNode } from "./globals";
import { shortcutOf } from "./shortcut";
import { parseAs } from "./syntax";

type FunctionNode = Extract<AnyNode, Tree.Function>;

const BUILT_INS = [Math, Object, Array, Number, [], Object(""), new Map(), new Set()];

const isFunction = (node: AnyNode): node is FunctionNode => node.type.includes("Function");
const contains = (outer: Tree.Node, inner: Tree.Node): boolean =>
  outer.start <= inner.start && inner.end <= outer.end;
const isNamed = (node: AnyNode, ...names: unknown[]): boolean =>
  node.type === "Identifier" && names.includes(node.name);
const isCallOrApply = (callee: Tree.MemberExpression): boolean =>
  !callee.computed && isNamed(callee.property, "call", "apply");

/** A guess, for speed: a wrong one leaves a call on the stack, or tests its result for nothing. */
function mayBeOwn(callee: AnyNode): boolean {
  if (callee.type === "Identifier") return !realNode.globals.includes(callee.name);
  if (callee.type !== "MemberExpression" || isNamed(callee.object, "$page")) return false;
  const { object, property } = callee;
  if (object.type === "ThisExpression" || property.type !== "Identifier") return true;
  return isCallOrApply(callee) || !BUILT_INS.some((builtIn) => property.name in builtIn);
}

class Deepening {
  readonly code: MagicString;
  /** Each node followed by its ancestors. Inner nodes come first, so that outer edits wrap theirs. */
  readonly paths: AnyNode[][] = [];
  readonly #tokens: Token[] = [];

  constructor(text: string) {
    this.code = new MagicString(text);
    const tree = parseAs("script", text, { onToken: this.#tokens, preserveParens: true });
    fullAncestor(tree, (_, __, path) => this.paths.push([...path].reverse() as AnyNode[]));
  }

  rewrite(): void {
    const convertible = this.paths.filter((path) => this.#canConvert(path)).map(([node]) => node);
    const callers = new Set<AnyNode>();
    for (const [node, ...ancestors] of this.paths) {
      if (isFunction(node) && callers.has(node)) this.#convert(node, ancestors[0], ancestors[1]);
      if (node.type !== "CallExpression" || !mayBeOwn(node.callee)) continue;
      const caller = ancestors.find(
        (one) => isFunction(one) || one.type === "ClassBody" || one.type === "ChainExpression",
      );
      if (!caller || !isFunction(caller) || !convertible.includes(caller)) continue;
      if (!contains(caller.body, node)) continue;
      callers.add(caller);
      this.#yieldAt(node);
    }
  }

  #some(test: (node: AnyNode) => boolean): boolean {
    return this.paths.some(([node]) => test(node));
  }

  #canConvert([node, parent, ...ancestors]: AnyNode[]): boolean {
    if (!isFunction(node) || node.async || node.generator) return false;
    if (!ancestors.some(isFunction)) return false; // the file itself
    const wouldChange = (inner: AnyNode): boolean =>
      inner.type === "Super" ||
      inner.type === "MetaProperty" ||
      isNamed(inner, "yield", node.type === "ArrowFunctionExpression" && "arguments");
    if (this.#some((inner) => contains(node, inner) && wouldChange(inner))) return false;
    if (parent.type === "MethodDefinition") return parent.kind === "method" && !parent.computed;
    if (parent.type === "Property") return parent.kind === "init";
    if (node.type !== "FunctionDeclaration") return true;
    // A generator's name, unlike a function's, is not seen outside its block.
    const isUsedOutside = this.#some(
      (one) => isNamed(one, node.id?.name) && !contains(parent, one),
    );
    if (parent.type !== "BlockStatement") return false;
    const isReplaced = parent.body.some(
      (one) => one.start > node.start && one.type === node.type && one.id.name === node.id?.name,
    );
    return !isReplaced && (isFunction(ancestors[0]) || !isUsedOutside);
  }

  /** The blank keeps it apart from a keyword before it. */
  #wrap(node: Tree.Node, before: string, after: string): void {
    this.code.prependRight(node.start, ` ${before}`).appendLeft(node.end, after);
  }

  #firstToken(type: Tree.TokenType, from: number): Token {
    return this.#tokens.find((token) => token.type === type && token.start >= from) as Token;
  }

  #yieldAt(call: Tree.CallExpression): void {
    const { callee } = call;
    if (callee.type !== "MemberExpression") {
      this.#wrap(callee, "$heap.stepsOf(", ")");
    } else if (isCallOrApply(callee)) {
      this.#wrap(callee.object, "$heap.stepsOf(", ")");
    } else {
      this.#wrap(callee.object, "$heap.hold(", ")");
      this.#wrap(callee, "$heap.stepsOf(", ").call");
      this.code.appendLeft(this.#firstToken(tokTypes.parenL, callee.end).end, "$heap.held(),");
    }
    this.#wrap(call, "$heap.result($heap.isFrame(", ") && (yield))");
  }

  #convert(node: FunctionNode, parent: AnyNode, grandparent: AnyNode): void {
    const { code } = this;
    const shortcut = shortcutOf(node, code.original);
    const end = `, ${shortcut})`;
    if (node.type === "ArrowFunctionExpression") return this.#convertArrow(node, shortcut);
    if (parent.type === "MethodDefinition" && parent.key.type === "Identifier") {
      const method = `this${parent.static ? "" : ".prototype"}.${parent.key.name}`;
      code.prependRight(parent.key.start, "*");
      code.appendLeft(grandparent.start + 1, `static { ${method} = $heap.plain(${method}${end}; }`);
    } else if (parent.type === "MethodDefinition") {
      this.#wrap(node, "= $heap.plain(function*", `${end};`);
    } else if (parent.type === "Property" && parent.method && parent.value === node) {
      this.#wrap(node, ": $heap.plain(function*", end);
    } else {
      code.appendLeft(node.start + "function".length, "*");
      const name = node.id?.name;
      if (node.type === "FunctionDeclaration" && parent.type === "BlockStatement") {
        const first = parent.body.find((statement) => !("directive" in statement)) ?? node;
        code.appendLeft(first.start, `;${name} = $heap.plain(${name}${end};`);
      } else if (node.id) {
        // Its own name must mean the plain function, inside it too.
        code.remove(node.id.start, node.id.end);
        this.#wrap(node, `((${name}) => ${name} = $heap.plain(`, `${end})()`);
      } else {
        this.#wrap(node, "$heap.plain(", end);
      }
    }
  }

  #convertArrow(node: Tree.ArrowFunctionExpression, shortcut: string): void {
    const [first] = node.params;
    if (first?.start === node.start) this.#wrap(first, "(", ")");
    const arrow = this.#firstToken(tokTypes.arrow, node.params.at(-1)?.end ?? node.start);
    this.code.update(arrow.start, arrow.end, node.expression ? "{ return (" : "");
    const usesThis = this.#some((one) => one.type === "ThisExpression" && contains(node, one));
    const end = `${node.expression ? ")}" : ""}, ${shortcut}${usesThis ? ", this" : ""})`;
    this.#wrap(node, "$heap.plain(function*", end);
  }
}

/** `text` is one function expression. */
export function deepen(text: string): { text: string; mayCatch: boolean } {
  const deepening = new Deepening(text);
  deepening.rewrite();
  const mayCatch = deepening.paths.some(([node]) => node.type === "TryStatement");
  return { text: deepening.code.toString(), mayCatch };
}
