// What the page knows of source text: its likely language, and each judge's empty template.

/** @type {[string, RegExp][]} The first that fits is the guess, which the user can correct. */
const SIGNS = [
  ["C++", /#include\s*<(bits\/stdc\+\+\.h|[a-z_]+)>|using namespace std|\bstd::|\bvector\s*</],
  ["C", /^\s*#\s*include|\bscanf\s*\(|^int (main|solution)\s*\(/m],
  ["Kotlin", /\bfun (main|solution)\s*\(/],
  ["Java", /^\s*import java\.|\bpublic (static|class|int)\b|System\.(out|in)\b|\bint\[\] /m],
  ["Python", /^\s*(def \w+\(.*\).*:|from \w+ import|import [\w, ]+$|for .* in .*:$)|\binput\(\)\.split/m],
  ["JavaScript", /\b(function|const|let|var)\s|console\.log|require\(/],
  ["Python", /\b(print|input)\(/],
];

/** @param {string} source */
export function guessLanguage(source) {
  return SIGNS.find(([, sign]) => sign.test(source))?.[0];
}

/**
 * @param {string} language
 * @param {Style} style
 * @param {Field[]} fields
 */
export function template(language, style, fields) {
  /** @param {(name: string) => string} list */
  const typed = (list) => fields.map(({ name, is_list }) => (is_list ? list(name) : `int ${name}`)).join(", ");
  const names = fields.map(({ name }) => name).join(", ");
  /** @type {Record<string, Record<Style, string>>} */
  const templates = {
    C: {
      program: '#include <stdio.h>\n\nint main(void) {\n    int n;\n    scanf("%d", &n);\n\n    return 0;\n}\n',
      function: `#include <stddef.h>\n\nint solution(${typed((name) => `int ${name}[], size_t ${name}_len`)}) {\n\n    return 0;\n}\n`,
    },
    "C++": {
      program: "#include <iostream>\nusing namespace std;\n\nint main() {\n    int n;\n    cin >> n;\n\n}\n",
      function: `#include <vector>\nusing namespace std;\n\nint solution(${typed((name) => `vector<int> ${name}`)}) {\n\n    return 0;\n}\n`,
    },
    Python: {
      program: `n = int(input())\n${fields.map(({ name }) => `${name} = list(map(int, input().split()))\n`).join("")}\n`,
      function: `def solution(${names}):\n\n    return 0\n`,
    },
    JavaScript: {
      program: `const lines = require("fs").readFileSync(0, "utf8").trim().split("\\n");\nconst [[n], ${names}] = lines.map((line) => line.split(" ").map(Number));\n\n`,
      function: `function solution(${names}) {\n\n    return 0;\n}\n`,
    },
  };
  return templates[language]?.[style] ?? "";
}
