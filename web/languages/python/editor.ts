import { pythonLanguage } from "@codemirror/lang-python";
import type { Field } from "../../engine/shapes";
import { type LanguageEditor, zeroOf } from "../editor";

const reading = ({ name }: Field): string => `${name} = list(map(int, input().split()))\n`;

export const editor: LanguageEditor = {
  highlighting: pythonLanguage,
  templates: {
    program: (fields) => `n = int(input())\n${fields.map(reading).join("")}\n`,
    function: (fields, result) => `def solution(${fields.map(({ name }) => name).join(", ")}):

    return ${zeroOf(result, "[]", "False")}
`,
  },
  signs: [
    /^ ?def \w+ ?\(/m,
    /^(from [\w.]+ import |import \w+( as \w+|(, ?\w+)*) ?$)/m,
    /^ ?(for|while|if|elif|else|try)\b[^;{\n]*: ?$/m,
    /\b(int\(input\(|map\(int\b|in range\(|sys\.std)/,
    /^ ?print\(/m,
  ],
};
