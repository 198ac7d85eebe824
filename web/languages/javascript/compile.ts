// Turns a file into a function. A check runs one file on hundreds of deals, so that is done once.
import { deepen } from "./deepen";
import { newHeap } from "./heap";
import { type Page, functionBody } from "./script";
import { parseAs, withoutHashbang } from "./syntax";

export interface Source {
  /** Its name in a stack trace. */
  path: string;
  text: string;
  /** A script's. Without them it is a module, which becomes `async ($exports)`. */
  parameters?: string[];
  recursesOnHeap: boolean;
}

type Compiled = (page: Page) => (...values: unknown[]) => unknown;

const evaluate = eval; // under another name it sees only the globals
const cache = new Map<string, Compiled | SyntaxError>();

function compileAnew({ path, text, parameters, recursesOnHeap }: Source): Compiled {
  const source = withoutHashbang(text);
  const body = functionBody(source, parseAs(parameters ? "commonjs" : "module", source));
  const head = parameters ? `function (${parameters})` : "async function ($exports)";
  const plain = { text: `(${head} {${body}\n})`, mayCatch: true };
  const code = recursesOnHeap ? deepen(plain.text) : plain;
  const make = evaluate(`($page, $heap, $held) => ${code.text}\n//# sourceURL=${path}`);
  const heap = newHeap(code.mayCatch);
  return (page) => make(page, heap, page.newHeld());
}

export function compile(source: Source): Compiled {
  const key = JSON.stringify(source);
  let compiled = cache.get(key);
  try {
    compiled ??= compileAnew(source);
  } catch (fault) {
    if (!(fault instanceof SyntaxError)) throw fault;
    compiled = fault;
  }
  cache.set(key, compiled);
  if (compiled instanceof SyntaxError) throw compiled;
  return compiled;
}

export function forgetCompiled(): void {
  cache.clear();
}
