// What the editor knows of a language.
import type { Extension } from "@codemirror/state";
import type { Field, Style } from "../engine/shapes";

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
  /** What each judge starts a student with, for a game with these fields. */
  templates: Record<Style, (fields: Field[]) => string>;
}
