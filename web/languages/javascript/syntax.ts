// Parsing, and `node --check`.
import { type Options, type Program, parse } from "acorn";
import { SCRIPT_PARAMETERS } from "../../../src/languages/javascript/harness/node.cjs";

type ParseError = SyntaxError & { pos: number; loc: { line: number; column: number } };

export function parseAs(
  kind: Options["sourceType"],
  text: string,
  more?: Partial<Options>,
): Program {
  return parse(text, { ecmaVersion: 2025, sourceType: kind, ...more });
}

export const isModulePath = (path: string): boolean => path.endsWith(".mjs");

export const withoutHashbang = (text: string): string =>
  text.startsWith("#!") ? `//${text.slice(2)}` : text;

function errorIn(kind: Options["sourceType"], text: string): ParseError | undefined {
  try {
    parseAs(kind, text);
  } catch (fault) {
    return fault as ParseError;
  }
}

function errorInScript(text: string): ParseError | undefined {
  const error = errorIn("commonjs", text);
  // A script may not declare the names that Node passes to it.
  if (!error) return errorIn("script", `(function (${SCRIPT_PARAMETERS}) {${text}\n})`);
  const isModule = (errorIn("module", text)?.pos ?? Infinity) > error.pos;
  if (isModule) error.message = "Cannot use import statement outside a module";
  return error;
}

/** As Node words it. Empty if the text is right. */
export function syntaxError(path: string, source: string): string {
  const text = withoutHashbang(source);
  const error = isModulePath(path) ? errorIn("module", text) : errorInScript(text);
  if (!error) return "";
  const { line, column } = error.loc;
  const shown = source.split(/\r\n?|\n/)[line - 1] ?? "";
  const caret = `${shown.slice(0, column).replace(/[^\t]/g, " ")}^`;
  const message = error.message.replace(/ \(\d+:\d+\)$/, "");
  return `${path}:${line}\n${shown}\n${caret}\n\nSyntaxError: ${message}\n`;
}
