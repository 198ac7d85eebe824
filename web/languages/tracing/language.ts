// What the walker asks of a language: what its nodes mean, and the words that write each record.
import type { Node } from "./tree";

export interface Variable {
  name: string;
  /** What the language's records need to show it. Without it, it only hides others of its name. */
  code?: string;
  /** Of a parameter: code that runs once, before it is first shown. */
  introduction?: string;
  /** Without it, it is a local. */
  owner?: "file" | "instance";
  /** It has no value yet, but has one by the time that an inner function uses it. */
  isPending?: boolean;
  outlivesBlock?: boolean;
}

export interface Loop {
  kind: "loop";
  form: "for" | "each" | "while" | "do";
  /** In the order of the source, with the test and the updates. */
  head: Node[];
  /** Only one that may become part of a larger expression. */
  test?: Node;
  /** In a `for`, the place of its first update, or of its closing parenthesis. */
  updates?: { from: number; isEmpty: boolean };
  body: Node;
}

export type Statement =
  | Loop
  | { kind: "simple" | "jump" }
  | { kind: "inert" } // nothing runs here, though it may hold functions
  | { kind: "block"; statements: Node[] }
  | { kind: "return"; value?: Node }
  | { kind: "if"; head: Node[]; body: Node; otherwise?: Node }
  | { kind: "switch"; head: Node[]; statements: Node[] }
  | { kind: "case"; colon: number; statements: Node[] }
  | { kind: "arm"; body: Node } // `case 1 -> body`
  | { kind: "label"; body: Node; namesLoop: boolean };

export type Expression =
  | { kind: "name"; name: string; isField?: boolean }
  | { kind: "member"; object: Node; name: string }
  | { kind: "access"; object: Node; index?: Node }
  | { kind: "call"; name: string; values: Node[] }
  | { kind: "assignment"; targets: Node[]; alsoReads?: boolean; isInput?: boolean }
  | { kind: "parentheses" | "address" }
  | { kind: "untouchable" }; // such as `sizeof`, or a constant

/** A function, a method or a lambda. */
export interface Routine {
  /** A callback has none. */
  name?: string;
  head: Node;
  parameters: Variable[];
  /** A block, or a lambda's expression. */
  body: Node;
  /** In a block, where its first record may be written. */
  start?: number;
  isUntouchable?: boolean;
  /** Fields that the code around it does not declare. */
  fields?: Variable[];
  /** Whether it may name a variable from around it. */
  sees(variable: Variable): boolean;
  /** What replaces the word `return`, and what follows the value. `state` comes after the value. */
  returning(value: Node, frame: string, state: string): [string, string];
}

export type Use = "read" | "write" | "update";
/** The index of `a[i]`, and the first and second of `a[i][j]`. */
export type Axis = "item" | "row" | "column";

/** `frame` is a name that is free for the running function's own use. */
export interface Words {
  /** Statements, which come first and last in a function. */
  enter(
    frame: string,
    name: string,
    line: number,
    parameters: Variable[],
    globals: Variable[],
  ): string;
  leave(frame: string): string;
  /** Expressions that are true. */
  line(frame: string, line: number, statement: number): string;
  operand(frame: string, operand: number): string;
  test(frame: string, statement: number, truth: boolean): string;
  /** The runtime keeps these variables, and tells them again whenever their line makes a call. */
  state(frame: string, locals: Variable[], globals: Variable[]): string;
  /** A call that gives back an index, up to that last argument. */
  index(frame: string, axis: Axis, name: string, use: Use): string;
  /** A value that shows as unknown, if what the runtime keeps of a local is only a copy. */
  unknown?: string;
  false: string;
  counterType: string;
}

export interface Language {
  statement(node: Node): Statement;
  expression(node: Node): Expression | undefined;
  routine(node: Node): Routine | undefined;
  /** What a statement or a part of a head adds to `scope`. */
  declared(node: Node, scope: Variable[]): Variable[];
  /** What all of a class or a block knows from its start, if it is such a node. */
  hoisted(node: Node): Variable[] | undefined;
  /** False if its `&&` and `||` may not be what they seem. */
  maySplit?(test: Node): boolean;
  words: Words;
}
