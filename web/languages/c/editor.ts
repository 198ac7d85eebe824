import { cppLanguage } from "@codemirror/lang-cpp";
import type { Field } from "../../engine/shapes";
import { SIGNS_OF_CPP_ALONE, SIGNS_SHARED_WITH_C } from "../cpp/editor";
import type { LanguageEditor } from "../editor";

const parameter = ({ name, depth }: Field): string =>
  depth > 0 ? `int ${name}[], size_t ${name}_len` : `int ${name}`;

/** `bool` is C's only with its header. */
const BOOL_OF_CPP = /^(?![^]*stdbool|[^]*(typedef|define)\b.*\b(bool|true)\b)[^]*\b(bool|true)\b/;

export const editor: LanguageEditor = {
  highlighting: cppLanguage,
  templates: {
    program: () => `#include <stdio.h>

int main(void) {
    int n;
    scanf("%d", &n);

    return 0;
}
`,
    function: (fields) => `#include <stddef.h>

int solution(${fields.map(parameter).join(", ")}) {

    return 0;
}
`,
  },
  signs: [
    ...SIGNS_SHARED_WITH_C,
    /\bmain ?\( ?void ?\)|^main ?\(|^void main\b/m,
    /\bsolution ?\([^)]*(\[ ?\]|\*)/, // C++'s takes vectors
    /= ?(malloc|calloc|realloc) ?\(/, // C++ needs a cast
    /<stdbool\.h>|\b(_Bool|restrict)\b|\bint (new|class|this)\b/,
    /^(?![^]*string\.h|[^]*memory\.h)[^]*\bmem(set|cpy) ?\(/, // C++ needs the header
  ],
  ruledOutBy: [...SIGNS_OF_CPP_ALONE, BOOL_OF_CPP],
};
