import { javascriptLanguage } from "@codemirror/lang-javascript";
import type { Field } from "../../engine/shapes";
import { type LanguageEditor, zeroOf } from "../editor";

const names = (fields: Field[]): string => fields.map(({ name }) => name).join(", ");

export const editor: LanguageEditor = {
  highlighting: javascriptLanguage,
  templates: {
    program: (fields) => `const lines = require("fs").readFileSync(0, "utf8").trim().split("\\n");
const [${["[n]", ...fields.map(({ name }) => name)].join(", ")}] = lines.map((line) => line.split(" ").map(Number));

`,
    function: (fields, result) => `function solution(${names(fields)}) {

    return ${zeroOf(result, "[]")};
}
`,
  },
  signs: [
    /\b(const|let|var) (\w+ ?=|[[{])/,
    /\bfunction\b[ *]*\w* ?\(/,
    /\bconsole\.\w+\(|\bprocess\.(std|exit|argv)/,
    /\brequire\(|^import .* from "|^export |\bmodule\.exports\b/m,
    /=>|[=!]==/,
  ],
};
