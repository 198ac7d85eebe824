import { cppLanguage } from "@codemirror/lang-cpp";
import type { Field, Type } from "../../engine/shapes";
import { type LanguageEditor, typeName, zeroOf } from "../editor";

const NAMES = {
  integer: "Int",
  long_integer: "Long",
  real: "Double",
  boolean: "Boolean",
  text: "String",
};
const nameOf = (type: Type): string =>
  typeName(type, NAMES, (item) => (/String|Array/.test(item) ? `Array<${item}>` : `${item}Array`));
const parameter = (field: Field): string => `${field.name}: ${nameOf(field)}`;

export const editor: LanguageEditor = {
  highlighting: cppLanguage, // near enough, and the page stays smaller
  templates: {
    program: () => `fun main() {
    val n = readLine()!!.trim().toInt()

}
`,
    function: (fields, result) => `class Solution {
    fun solution(${fields.map(parameter).join(", ")}): ${nameOf(result)} {

        return ${zeroOf(result, "TODO()")}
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
