// Code that is not worth its steps: it clears tables, reads the input, or is a small callback.
import { useOf } from "./accesses";
import type { Language, Routine } from "./language";
import type { Node } from "./tree";

const FILLS = /^(memset|fill|fill_n|assign|resize|reserve|clear|free)$/;
const APPENDS = /^(push|push_back|emplace_back|add|addLast|offer)$/;
const READS =
  /^(f?scanf(_s)?|getchar\w*|fread|getline|read|readLine|readInt|next(Int|Long|Token|Line))$/;
const PARSES =
  /^(parseInt|parseLong|valueOf|Number|atoi|stoi|split|trim|next|hasMoreTokens|hasNext\w*)$/;
const MAKES =
  /^([mc]alloc|vector|make_pair|from|map|nCopies|\w*(Array|List|Set|Map|Deque|Tokenizer))$/;
const MEASURES = /^(size|length|begin|end|min|max)$/;
const READER_NAME = /^_*(next|read|get_?(int|num|c)|scan|input|fast|ni$|nl$|ri$)/i;

export class Chores {
  readonly #language: Language;
  readonly #ownNames = new Set<string | undefined>();
  readonly #readers = new Set<string | undefined>();

  constructor(language: Language, root: Node) {
    this.#language = language;
    const routines = root.all().flatMap((node) => language.routine(node) ?? []);
    for (const routine of routines) this.#ownNames.add(routine.name);
    // One reader may call another, which stands before it or after it.
    for (const { name = "", body } of [...routines, ...routines]) {
      const givesValue = body.all().some((node) => {
        const statement = language.statement(node);
        return statement.kind === "return" && statement.value;
      });
      if (READER_NAME.test(name) && givesValue && this.readsInput(body)) this.#readers.add(name);
    }
  }

  /** Whether it runs as a part of its caller's step. */
  isHelper({ name, body }: Routine): boolean {
    const block = this.#language.statement(body);
    if (block.kind !== "block") return name === undefined;
    if (this.#readers.has(name) || block.statements.length === 0) return true;
    if (name !== undefined) return false;
    const gives = (node: Node): boolean => this.#language.statement(node).kind === "return";
    return block.statements.every((one) => gives(one) || this.onlyFills(one));
  }

  /** Under a condition, to append is to choose, which is worth seeing. */
  onlyFills(node: Node, mayAppend = true): boolean {
    const statement = this.#language.statement(node);
    const fills = (inner: Node): boolean => this.onlyFills(inner, mayAppend);
    switch (statement.kind) {
      case "block":
        return statement.statements.length > 0 && statement.statements.every(fills);
      case "loop":
        return statement.head.every((part) => this.#isPlain(part)) && fills(statement.body);
      case "if": {
        const arms = [statement.body, statement.otherwise ?? []].flat();
        const isPlain = statement.head.every((part) => this.#isPlain(part));
        return isPlain && arms.every((arm) => this.onlyFills(arm, false));
      }
      case "simple":
        return this.#isPlain(node) && this.#isFilling(node, mayAppend);
      default:
        return false;
    }
  }

  #isFilling(statement: Node, mayAppend: boolean): boolean {
    const language = this.#language;
    if (this.readsInput(statement)) return true;
    if (language.declared(statement, []).length > 0) return mayAppend;
    const effects = statement.all().flatMap((node) => language.expression(node) ?? []);
    const targets = effects.flatMap((one) => (one.kind === "assignment" ? one.targets : []));
    if (targets.length > 0) return targets.every((target) => this.#isCell(target));
    const [call] = effects;
    return (
      call?.kind === "call" && (FILLS.test(call.name) || (mayAppend && APPENDS.test(call.name)))
    );
  }

  /** Also a field of one, and `cell` in `for (int& cell : row)`. */
  #isCell(node: Node): boolean {
    const language = this.#language;
    const target = language.expression(node);
    if (target?.kind === "member") return language.expression(target.object)?.kind === "access";
    if (target?.kind !== "name") return target?.kind === "access";
    for (let outer = node.parent; outer; outer = outer.parent) {
      const loop = language.statement(outer);
      if (loop.kind !== "loop") continue;
      const variables = loop.head.flatMap((part) => language.declared(part, []));
      return loop.form === "each" && variables.some(({ name }) => name === target.name);
    }
    return false;
  }

  #isReader(name: string): boolean {
    return READS.test(name) || this.#readers.has(name);
  }

  readsInput(node: Node): boolean {
    return node.all().some((one) => {
      const expression = this.#language.expression(one);
      if (expression?.kind === "assignment") return expression.isInput;
      if (expression?.kind !== "call") return false;
      return this.#isReader(expression.name);
    });
  }

  /** It reads no cell and calls only chores. A row may be filled or measured, and a word parsed. */
  #isPlain(node: Node, allowsRows = false): boolean {
    const expression = this.#language.expression(node);
    const childrenArePlain = (allows: (child: Node) => boolean): boolean =>
      node.children.every((child) => this.#isPlain(child, allows(child)));
    switch (expression?.kind) {
      case "untouchable":
        return true;
      case "member":
        return childrenArePlain(() => allowsRows || MEASURES.test(expression.name));
      case "access": {
        const use = useOf(this.#language, node);
        if (use === "update" || (use === "read" && !allowsRows)) return false;
        return childrenArePlain((child) => child === expression.object);
      }
      case "call": {
        const { name, values } = expression;
        const takesRows = FILLS.test(name) || PARSES.test(name) || this.#isReader(name);
        const isRow = name === "get" && allowsRows;
        const isKnown =
          takesRows || isRow || [APPENDS, MAKES, MEASURES].some((names) => names.test(name));
        if (!isKnown || (this.#ownNames.has(name) && !this.#readers.has(name))) return false;
        return childrenArePlain((child) => takesRows || !values.includes(child));
      }
      default:
        return childrenArePlain(() => allowsRows);
    }
  }
}
