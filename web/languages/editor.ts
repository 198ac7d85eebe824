// What the editor knows of a language.
import type { Extension } from "@codemirror/state";
import type { Field, Style, Type } from "../engine/shapes";

export interface Signs {
  /**
   * A text is guessed to be in the language whose signs it shows most. They are sought with
   * comments removed, strings emptied, and each run of blanks made one space.
   */
  signs: RegExp[];
  /** One of these, and a text is not in this language. */
  ruledOutBy?: RegExp[];
}

export interface LanguageEditor extends Signs {
  highlighting: Extension;
  /** What each judge starts a student with, for a problem with these fields. */
  templates: Record<Style, (fields: Field[], result: Type) => string>;
}

/** What a game's function returns. */
export const WHOLE_NUMBER: Type = { kind: "integer", depth: 0 };

/** `names` are a language's for each kind, and `arrayOf` makes the name of an array of them. */
export function typeName(
  { kind, depth }: Type,
  names: Record<Type["kind"], string>,
  arrayOf: (item: string) => string,
): string {
  return depth === 0 ? names[kind] : arrayOf(typeName({ kind, depth: depth - 1 }, names, arrayOf));
}

/** What a template returns. */
export function zeroOf({ kind, depth }: Type, emptyArray: string, no = "false"): string {
  return depth > 0
    ? emptyArray
    : { integer: "0", long_integer: "0", real: "0.0", boolean: no, text: '""' }[kind];
}
