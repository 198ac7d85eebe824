// Lists the statements that have steps, and the functions, for the `outline` record.
import { callsIn } from "./accesses";
import type { Chores } from "./chores";
import type { Condition } from "./conditions";
import type { Language, Statement } from "./language";
import type { Node } from "./tree";

/** docs/trace.md explains the keys. */
export interface Entry {
  kind?: "function" | "if" | "for" | "while" | "do" | "break" | "return" | "exit";
  line: number;
  last?: number;
  in?: number;
  name?: string;
  calls?: string[];
  test?: Condition;
  pure?: true;
  input?: true;
  aside?: true;
}

const EXIT = /^((System|process)\s*\.|std\s*::)?\s*_?exit\s*\(/;
/** Not one on another object, whose method may only share its name with a function of the file. */
const OWN_CALL = /^(?:this\s*(?:\.|->)\s*)?([\p{L}\d_$]+)\s*\(/u;

const lastLineOf = (node: Node): number => node.line + node.text.split(/\r\n?|\n/).length - 1;

function kindOf(node: Node, statement: Statement): Entry["kind"] {
  if (statement.kind === "if" || statement.kind === "return") return statement.kind;
  if (statement.kind === "jump") return node.is("BreakStatement") ? "break" : undefined;
  if (statement.kind !== "loop") return EXIT.test(node.text) ? "exit" : undefined;
  const { form, test, updates } = statement;
  if (form === "do") return test ? "do" : "while";
  return form === "each" || (test && updates?.isEmpty === false) ? "for" : "while";
}

export class Outline {
  readonly entries: Entry[] = [];
  readonly #language: Language;
  readonly #chores: Chores;

  constructor(language: Language, chores: Chores) {
    this.#language = language;
    this.#chores = chores;
  }

  /** Each gives the number of its entry. */
  addFunction(name: string, head: Node, body: Node, parent?: number): number {
    const entry: Entry = { kind: "function", name, line: head.line, last: lastLineOf(body) };
    return this.entries.push({ ...entry, in: parent }) - 1;
  }

  addStatement(node: Node, statement: Statement, parent?: number): number {
    const parts = "head" in statement ? statement.head : [node];
    const calls = parts
      .flatMap((part) => callsIn(this.#language, part))
      .flatMap(({ text }) => OWN_CALL.exec(text)?.[1] ?? []);
    const isDo = statement.kind === "loop" && statement.form === "do";
    const isAside = node.is("ThrowStatement") || node.ancestor("CatchClause");
    const entry: Entry = {
      kind: kindOf(node, statement),
      line: ((isDo && statement.test) || node).line,
      last: "head" in statement ? undefined : lastLineOf(node),
      in: parent,
      calls: calls.length > 0 ? [...new Set(calls)] : undefined,
      input: parts.some((part) => this.#chores.readsInput(part)) || undefined,
      aside: isAside ? true : undefined,
    };
    return this.entries.push(entry) - 1;
  }

  /** As JSON in ASCII, with nothing that C would take for a trigraph. */
  toString(): string {
    const escaped = (unit: string): string =>
      `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
    return JSON.stringify(this.entries).replace(/[^ -~]|\?/g, escaped);
  }
}
