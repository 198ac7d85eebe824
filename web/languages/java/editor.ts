import { javaLanguage } from "@codemirror/lang-java";
import type { Field, Type } from "../../engine/shapes";
import { type LanguageEditor, typeName, zeroOf } from "../editor";

const NAMES = {
  integer: "int",
  long_integer: "long",
  real: "double",
  boolean: "boolean",
  text: "String",
};
const nameOf = (type: Type): string => typeName(type, NAMES, (item) => `${item}[]`);
const parameter = (field: Field): string => `${nameOf(field)} ${field.name}`;

export const editor: LanguageEditor = {
  highlighting: javaLanguage,
  templates: {
    program: () => `import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int n = input.nextInt();

    }
}
`,
    function: (fields, result) => `class Solution {
    public ${nameOf(result)} solution(${fields.map(parameter).join(", ")}) {

        return ${zeroOf(result, `new ${nameOf(result)} {}`)};
    }
}
`,
  },
  signs: [
    /^import (static )?java\.[\w.*]+;/m,
    /\b(public|private) (static|final|class|int|long|void)\b/,
    /\bSystem\.(out|in)\b/,
    /\b(int|long|String|boolean) ?\[\]/,
    /\bclass (Main|Solution) ?\{/,
  ],
};
