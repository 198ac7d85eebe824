import { javaLanguage } from "@codemirror/lang-java";
import type { Field } from "../../engine/shapes";
import type { LanguageEditor } from "../editor";

const parameter = ({ name, is_list }: Field): string => `${is_list ? "int[]" : "int"} ${name}`;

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
    function: (fields) => `class Solution {
    public int solution(${fields.map(parameter).join(", ")}) {

        return 0;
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
