import { cppLanguage } from "@codemirror/lang-cpp";
import type { Field } from "../../engine/shapes";
import type { LanguageEditor } from "../editor";

const parameter = ({ name, is_list }: Field): string => `${name}: ${is_list ? "IntArray" : "Int"}`;

export const editor: LanguageEditor = {
  highlighting: cppLanguage, // near enough, and the page stays smaller
  templates: {
    program: () => `fun main() {
    val n = readLine()!!.trim().toInt()

}
`,
    function: (fields) => `class Solution {
    fun solution(${fields.map(parameter).join(", ")}): Int {

        return 0
    }
}
`,
  },
  signs: [
    /\bfun (main|solution) ?\(/,
    /^ ?(private )?fun \w+ ?\(/m,
    /^ ?val \w+ ?[=:]/m,
    /\bIntArray\b|: ?Int\b|\.toInt\(\)|\breadln\(/,
  ],
};
