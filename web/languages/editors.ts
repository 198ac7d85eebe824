// What the editor knows of each language. One line for each folder.
import type { Extension } from "@codemirror/state";
import type { Field, Style } from "../engine/shapes";
import { editor as c } from "./c/editor";
import { editor as cpp } from "./cpp/editor";
import { editor as java } from "./java/editor";
import { editor as javascript } from "./javascript/editor";
import { editor as kotlin } from "./kotlin/editor";
import { editor as python } from "./python/editor";

export interface LanguageEditor {
  highlighting: Extension;
  /** What each judge starts a student with, for a game with these fields. */
  templates: Record<Style, (fields: Field[]) => string>;
  /**
   * A text is guessed to be in the language whose signs it shows most. They are sought with
   * comments removed, strings emptied, and each run of blanks made one space.
   */
  signs: RegExp[];
  /** One of these, and a text is not in this language. */
  ruledOutBy?: RegExp[];
}

/**
 * By the names that the engine gives them. The earlier wins a tie: C++ compiles most C, and C
 * compiles little C++.
 */
export const editors: Record<string, LanguageEditor> = {
  "C++": cpp,
  C: c,
  Python: python,
  JavaScript: javascript,
  Java: java,
  Kotlin: kotlin,
};
