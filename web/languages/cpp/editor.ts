import { cppLanguage } from "@codemirror/lang-cpp";
import type { Field, Type } from "../../engine/shapes";
import { type LanguageEditor, typeName, zeroOf } from "../editor";

export const SIGNS_SHARED_WITH_C = [
  /^ ?# ?include\b/m,
  /^ ?# ?(include|define|pragma)\b/m,
  /(?<![.\w])(scanf|printf|puts|memset|malloc|sizeof) ?\(/,
  /^(int|void|long|long long) (main|solution) ?\(/m,
];

export const SIGNS_OF_CPP_ALONE = [
  /# ?include ?<(bits\/stdc\+\+\.h|\w+)>/,
  /\busing namespace\b|\bstd::|\btemplate ?<|\bnullptr\b/,
  /\b(vector|pair|deque|queue|set|map) ?<\w+[ ,<>]/,
  /\bcin ?>>|\bcout ?<</,
  /\b(int|long|short|char|bool|auto) ?& ?\w/,
  /^(?=[^]*# ?include)[^]*(\bnew \w+ ?\[|\bclass \w+ ?\{|\bauto \w+ ?=|\bfor ?\(\w+ \w+ ?:)/,
];

const NAMES = {
  integer: "int",
  long_integer: "long long",
  real: "double",
  boolean: "bool",
  text: "string",
};
const nameOf = (type: Type): string => typeName(type, NAMES, (item) => `vector<${item}>`);
const parameter = (field: Field): string => `${nameOf(field)} ${field.name}`;
const headerFor = (types: Type[]): string =>
  types.some(({ kind }) => kind === "text") ? "#include <string>\n" : "";

export const editor: LanguageEditor = {
  highlighting: cppLanguage,
  templates: {
    program: () => `#include <iostream>
using namespace std;

int main() {
    int n;
    cin >> n;

}
`,
    function: (fields, result) => `${headerFor([...fields, result])}#include <vector>
using namespace std;

${nameOf(result)} solution(${fields.map(parameter).join(", ")}) {

    return ${zeroOf(result, "{}")};
}
`,
  },
  signs: [...SIGNS_SHARED_WITH_C, ...SIGNS_OF_CPP_ALONE],
};
