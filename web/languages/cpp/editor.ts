import { cppLanguage } from "@codemirror/lang-cpp";
import type { Field } from "../../engine/shapes";
import type { LanguageEditor } from "../editor";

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

const parameter = ({ name, is_list }: Field): string =>
  `${is_list ? "vector<int>" : "int"} ${name}`;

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
    function: (fields) => `#include <vector>
using namespace std;

int solution(${fields.map(parameter).join(", ")}) {

    return 0;
}
`,
  },
  signs: [...SIGNS_SHARED_WITH_C, ...SIGNS_OF_CPP_ALONE],
};
