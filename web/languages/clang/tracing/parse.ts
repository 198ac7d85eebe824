// Parses C and C++. Lezer is given a text of the same length, without what it would misread.
import { parser } from "@lezer/cpp";
import { type Node, fromLezer } from "../../tracing/tree";
import { preprocess } from "./preprocess";

const DISGUISES: [RegExp, (found: string) => string][] = [
  [/[\u0080-\uffff]|\$/g, () => "x"],
  // It may skip a name in capitals as a macro, and has keywords that a student may use as names.
  [/\b[A-Z_][A-Z\d_]+\b|\b(module|import|concept|requires)\b/g, (name) => "x".repeat(name.length)],
  [/\b(and|or|xor)\b/g, (word) => "||".padEnd(word.length)],
  [/\bnot\b/g, () => "!  "],
  [/\b__restrict(__)?\b/g, (word) => " ".repeat(word.length)],
  [/\\(?=\r?\n)/g, () => " "],
  // `new int*[n]`, and `memo[{i, j}]`
  [/(?<=\bnew\s[\w\s:<>,]*)[*\s]+(?=\[)/g, (stars) => " ".repeat(stars.length)],
  [/(?<=\[\s*)\{[^;{}]*\}(?=\s*\])/g, (list) => `(${list.slice(1, -1)})`],
  // In `i < n && a[i] > -1` it would find a template.
  [/(?<!<|operator\s*)<(?![<=])(?=[^<>]*?([;?]|\[[^\]]|\|\||&&\s*[\w(!]))/g, () => "|"],
];

export function parse(original: string): Node {
  const { source, code } = preprocess(original);
  const disguised = DISGUISES.reduce((text, [pattern, by]) => text.replace(pattern, by), code);
  return fromLezer(parser.parse(disguised), source);
}
