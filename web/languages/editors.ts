// The languages of the editor. One line for each folder.
import { editor as c } from "./c/editor";
import { editor as cpp } from "./cpp/editor";
import type { LanguageEditor } from "./editor";
import { editor as java } from "./java/editor";
import { editor as javascript } from "./javascript/editor";
import { editor as kotlin } from "./kotlin/editor";
import { editor as python } from "./python/editor";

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
