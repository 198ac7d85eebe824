// As much of the preprocessor as the parser needs. Every line keeps its number.
import { blank } from "../../tracing/tree";

const TOKEN =
  /\/\/(?:\\\r?\n|.)*|\/\*[^]*?\*\/|R"([^(\s]*)\([^]*?\)\1"|"(?:\\[^]|[^"\\\n])*"|'(?:\\.|[^'\\\n])+'|\d[\w']*|[A-Za-z_]\w*/g;
const DIRECTIVE = /^[ \t]*#[ \t]*(\w*)((?:\\\r?\n|.)*)/gm;
/** A macro with one of these hides a statement, a write or a cell. */
const STRUCTURE = /^\s*$|[;{[#]|[^=!<>]=[^=]|\b(for|while|if|return|case)\b/;
const MOST_NESTED_MACROS = 8;

interface Macro {
  parameters?: string[];
  body: string;
  from: number;
  isRedefined: boolean;
}

const withoutComments = (source: string): string =>
  source.replace(TOKEN, (token) => (token[0] === "/" ? blank(token) : token));

const withoutLiterals = (source: string): string =>
  source.replace(TOKEN, (token) => {
    if (token[0] === "'") return "0".repeat(token.length);
    return token.endsWith('"') ? `"${" ".repeat(token.length - 2)}"` : token;
  });

/** Nothing, if only the compiler can tell. */
function holds(directive: string, rest: string, macros: Map<string, Macro>): boolean | undefined {
  if (directive === "else") return true;
  const [, not, defined, name] = /^(!?)\s*(defined\b)?[\s(]*(\w+)[\s)]*$/.exec(rest) ?? [];
  if (!name || name.startsWith("__")) return undefined;
  const value = ["ONLINE_JUDGE", "BOJ"].includes(name) ? "1" : macros.get(name)?.body;
  const number = Number(value ?? (/^\d/.test(name) ? name : 0));
  if (!defined && !directive.endsWith("def") && Number.isNaN(number)) return undefined;
  const isTrue = defined || directive.endsWith("def") ? value !== undefined : number !== 0;
  return isTrue !== (not === "!" || directive === "ifndef");
}

/** `code` has blanks for literals, directives and each branch that is not sure to be compiled. */
function scan(source: string): { code: string; macros: Map<string, Macro> } {
  const text = withoutLiterals(source);
  const macros = new Map<string, Macro>();
  const branches: { isLive: boolean; isSettled: boolean }[] = [];
  const isLive = (): boolean => branches.every((branch) => branch.isLive);
  let code = "";
  for (const {
    0: whole,
    1: directive,
    2: { length },
    index,
  } of text.matchAll(DIRECTIVE)) {
    const before = text.slice(code.length, index);
    code += (isLive() ? before : blank(before)) + blank(whole);
    const rest = source
      .slice(code.length - length, code.length)
      .replace(/\\\r?\n/g, " ")
      .trim();
    if (directive.startsWith("if")) branches.push({ isLive: false, isSettled: false });
    const branch = branches.at(-1);
    if (branch && /^(if|el)/.test(directive)) {
      const answer = holds(directive, rest, macros);
      branch.isLive = !branch.isSettled && answer === true;
      branch.isSettled ||= answer !== false;
    } else if (directive === "endif") {
      branches.pop();
    } else if (/^(define|undef)$/.test(directive) && isLive()) {
      const [, name, list, body] = /^(\w*)(?:\(([^)]*)\))?(.*)/.exec(rest) ?? [];
      const parameters = list
        ?.split(",")
        .map((one) => one.trim().replace(/^\.\.\.$/, "__VA_ARGS__"));
      const isRedefined = macros.has(name) || directive === "undef";
      macros.set(name, { parameters, body: body.trim(), from: index, isRedefined });
    }
  }
  return { code: code + text.slice(code.length), macros };
}

function hidesStructure(name: string, macros: Map<string, Macro>, path: string[] = []): boolean {
  const macro = macros.get(name);
  if (!macro || macro.isRedefined || path.includes(name)) return false;
  const body = withoutLiterals(macro.body);
  const words: string[] = body.match(/\w+/g) ?? [];
  // The parser knows no statement inside an expression.
  if (words.includes(name) || /\(\s*\{/.test(body)) return false;
  return STRUCTURE.test(body) || words.some((one) => hidesStructure(one, macros, [...path, name]));
}

/** The places of a call's parentheses and of the commas between them. */
function separators(code: string, from: number): number[] {
  const found: number[] = [];
  if (code.slice(from).trimStart()[0] !== "(") return found;
  for (let at = from, depth = 0; at < code.length; ++at) {
    if (code[at] === "(") ++depth;
    if (depth === 1 && "(,)".includes(code[at])) found.push(at);
    if (code[at] === ")" && --depth === 0) return found;
  }
  return [];
}

function substitute({ parameters = [], body }: Macro, values: string[]): string {
  const pieces = new RegExp(`\\s*##\\s*|#\\s*\\w+|${TOKEN.source}`, "g");
  return body.replace(pieces, (piece) => {
    if (piece.trim() === "##") return "";
    const at = parameters.indexOf(piece.replace(/^#\s*/, ""));
    if (at < 0) return piece;
    const value = at === parameters.length - 1 ? values.slice(at).join(", ") : values[at];
    return piece[0] === "#" ? JSON.stringify(value) : value;
  });
}

function expandOnce(source: string): string {
  const { code, macros } = scan(source);
  let expanded = "";
  let done = 0;
  for (const { 0: name, index } of code.matchAll(/\w+/g)) {
    const macro = macros.get(name);
    if (!macro || index < Math.max(done, macro.from) || !hidesStructure(name, macros)) continue;
    const marks = macro.parameters
      ? separators(code, index + name.length)
      : [index + name.length - 1];
    if (marks.length === 0) continue;
    const values = marks.slice(1).map((to, at) => source.slice(marks[at] + 1, to).trim());
    const end = marks[marks.length - 1] + 1;
    const text = substitute(macro, values).replace(/[\r\n]/g, " ");
    expanded += `${source.slice(done, index)} ${text} ${source.slice(index, end).replace(/[^\n]/g, "")}`;
    done = end;
  }
  return expanded + source.slice(done);
}

/** `source` means what the original does. `code` has its positions, but only what is compiled. */
export function preprocess(original: string): { source: string; code: string } {
  let source = withoutComments(original.replace(/^\uFEFF/, ""));
  for (let round = 0, before = ""; round < MOST_NESTED_MACROS && source !== before; ++round) {
    [before, source] = [source, expandOnce(source)];
  }
  return { source, code: scan(source).code };
}
