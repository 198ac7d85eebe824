// `require` of the files that lie beside a solution, for one process.
import path from "path-browserify";
import type { PretendedNode } from "../../../src/languages/javascript/harness/node.cjs";
import { syntaxError } from "./syntax";

type Compile = (path: string, text: string) => (...values: unknown[]) => unknown;

/** In the order in which Node tries them. */
const ENDINGS = ["", ".js", ".json", "/index.js", "/index.json"];

export class OwnModules {
  readonly #loaded = new Map<string, { exports: unknown }>();

  constructor(
    readonly node: () => PretendedNode,
    readonly texts: Map<string, string>,
    readonly compile: Compile,
  ) {}

  /** `given` is relative to the file `from`. Undefined if there is no such file. */
  find(given: string, from: string): { exports: unknown } | undefined {
    const start = path.resolve(path.dirname(from), given);
    const endings = given.endsWith("/") ? ENDINGS.filter((one) => one[0] === "/") : ENDINGS;
    const file = endings.map((ending) => start + ending).find((one) => this.texts.has(one));
    if (file === undefined) return undefined;
    return this.#loaded.get(file) ?? this.#load(file, given);
  }

  #load(file: string, given: string): { exports: unknown } {
    const node = this.node();
    const text = (this.texts.get(file) ?? "").replace(/^\uFEFF/, "");
    if (file.endsWith(".json")) {
      const module = { exports: JSON.parse(text) };
      this.#loaded.set(file, module);
      return module;
    }
    const lack = (): never => node.giveUp("lacking", `require(${given})`);
    if (node.host.argv.includes(file) || this.#isMarkedAsModule(file)) lack();
    let body;
    try {
      body = this.compile(file, text);
    } catch (fault) {
      if (!syntaxError(`${file}.mjs`, text)) lack(); // it is an ES module
      throw fault;
    }
    const values = node.scriptArguments(file);
    this.#loaded.set(file, values[1]); // before it runs, since two files may require each other
    try {
      body.apply(values[2], values);
    } catch (fault) {
      this.#loaded.delete(file);
      throw fault;
    }
    return values[1];
  }

  /** Whether `require` takes an ES module depends on the version of Node. */
  #isMarkedAsModule(file: string): boolean {
    const isSetting = ([name, text]: [string, string]): boolean =>
      name.endsWith("/package.json") && /"type"\s*:\s*"module"/.test(text);
    return file.endsWith(".mjs") || [...this.texts].some(isSetting);
  }
}
