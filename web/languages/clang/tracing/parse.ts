// Parses C and C++. Lezer is given a text of the same length, without what it would misread.
import { parser } from "@lezer/cpp";
import { type Node, blank, fromLezer, without } from "../../tracing/tree";
import { preprocess } from "./preprocess";

/** Those that hold no others. */
const TEMPLATE_ARGUMENTS =
  /(?<=\w\s*)(?<!\b(template|operator)\s*)<([\w\s:,*+/-]|&(?!&\s*\w)|\[\]|\([\w\s:,*&+-]*\))*>/g;

/** As in `State start{0, 0};`, which looks like a function. */
const BRACED_VALUE =
  /(?<=\b(?!(return|new|else|struct|class|enum|public)\b)\w+\s+\w+\s*)\{([^;{}]|\{([^;{}]|\{[^;{}]*\})*\})*\}(?=\s*[;,])/g;

const asName = (text: string): string => "x".repeat(text.length);
const inParentheses = (list: string): string => `(${list.slice(1, -1)})`;

const DISGUISES: [RegExp, (found: string) => string][] = [
  [/[\u0080-\uffff$]/g, asName],
  [/\\(?=\r?\n)|\b__restrict(__)?\b/g, blank],
  // It may skip a name in capitals as a macro.
  [/\b[A-Z_][A-Z\d_]+\b/g, asName],
  // After a `case` it allows only some statements, so that becomes a statement of its own.
  [/\b(case\b([^:;]|::)*|default\s*):(?!:)/g, (label) => `${asName(label.slice(1))};`],
  [/\b(and|or|xor)\b/g, (word) => "||".padEnd(word.length)],
  [/\bnot\b|~(?!\w+\s*\(\s*\))/g, (word) => "!".padEnd(word.length)],
  // It confuses templates with comparisons, so it gets neither.
  [/[^]+/g, (code) => without(TEMPLATE_ARGUMENTS, code)],
  [/(?<!<|\b(template|operator)\s*)<(?![<=])/g, () => "|"],
  // `new int*[n]`
  [/(?<=\bnew\s[\w\s:]*)\*[*\s]*(?=\[)/g, blank],
  // `int (*dp)[n]` looks like a call. declarations.ts minds the parentheses.
  [/(?<=\b(?!return|else)\w+\s*)\(\s*\*\s*\w+\s*\)(?=\s*\[)/g, (name) => ` ${name.slice(1, -1)} `],
  // `memo[{i, j}]`
  [/(?<=\[\s*)\{[^;{}]*\}(?=\s*\])/g, inParentheses],
  [BRACED_VALUE, (list) => (/\b[a-z]/i.test(list) ? inParentheses(list) : blank(list))],
  // `int i = 0, j = 0;` in a struct
  [/(?<=\b(int|ll|long|bool)\s[\w\s,=-]*)=\s*(-?\d\w*|true|false)(?=\s*,)/g, blank],
  // `for (; i < n, j < n; )`
  [/(?<=\bfor\s*\([^;:]*;[^;()]*),(?=[^;()]*;)/g, () => "|"],
];

/** `names` are the parser's keywords that the language leaves to the student. */
export function parse(original: string, names: RegExp): Node {
  const { source, code } = preprocess(original);
  const named = code.replace(names, asName);
  const disguised = DISGUISES.reduce((text, [pattern, by]) => text.replace(pattern, by), named);
  return fromLezer(parser.parse(disguised), source);
}
