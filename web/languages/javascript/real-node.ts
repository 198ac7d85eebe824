// The names that real Node has, taken from the Node that builds the page.
import { statSync } from "node:fs";
import { Module, builtinModules, createRequire } from "node:module";
import { Interface } from "node:readline";
import { runInNewContext } from "node:vm";

export interface RealNode {
  /** The `typeof` of each member, by module. A name in <> is some other object. */
  members: Record<string, Record<string, string>>;
  /** The globals of the language itself. */
  standardGlobals: string[];
  globals: string[];
}

function typesIn(object: object | null): Record<string, string> {
  if (object === null || object === Object.prototype || object === Function.prototype) return {};
  const types = Object.entries(Object.getOwnPropertyDescriptors(object))
    .filter(([, { get, value }]) => get || value !== undefined)
    .map(([key, { get, value }]) => [key, get ? "object" : typeof value]);
  return { ...typesIn(Object.getPrototypeOf(object)), ...Object.fromEntries(types) };
}

export function realNode(): RealNode {
  const require = createRequire(import.meta.url);
  const warnsOnLoading = /^_|^(sys|wasi|punycode)$/;
  const modules = builtinModules.filter((name) => !warnsOnLoading.test(name));
  const objects = {
    ...Object.fromEntries([...modules, "node:test"].map((name) => [name, require(name)])),
    "<require>": require,
    "<module>": new Module("."),
    "<stats>": statSync("."),
    "<Buffer>": Buffer,
    "<buffer>": Buffer.prototype,
    "<readline>": Interface.prototype,
  };
  const members = Object.entries(objects).map(([name, object]) => [
    name.replace("node:", ""),
    typesIn(object),
  ]);
  const unlisted = builtinModules.filter((name) => warnsOnLoading.test(name));
  return {
    members: Object.fromEntries([...members, ...unlisted.map((name) => [name, {}])]),
    standardGlobals: runInNewContext("Object.getOwnPropertyNames(globalThis)"),
    globals: Object.getOwnPropertyNames(globalThis),
  };
}
