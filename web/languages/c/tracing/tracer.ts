// C has no templates, so each variable's type is read from its declaration and told to values.h.
import MagicString from "magic-string";
import {
  type Declared,
  type Layer,
  PARAMETERS,
  declaredBy,
  fieldsOf,
  pointsAtOne,
  typeOf,
} from "../../clang/tracing/declarations";
import { parse } from "../../clang/tracing/parse";
import type { Dialect } from "../../clang/tracing/routines";
import { trace } from "../../clang/tracing/tracer";
import type { Variable } from "../../tracing/language";
import type { Node } from "../../tracing/tree";
import runtime from "./values.h" with { type: "text" };

const FREE_NAMES =
  /\b(bool|catch|class|concept|delete|false|friend|import|module|new|operator|private|public|requires|template|this|throw|true|try|using)\b/g;
/** A list of nodes is shown this far. */
const MOST_NESTED_STRUCTS = 3;

interface Type {
  layers: Layer[];
  base?: Node;
}

class Types {
  readonly #aliases: Declared[];
  readonly #structs: Node[];

  constructor(root: Node) {
    this.#aliases = root.all("TypeDefinition").flatMap(declaredBy);
    this.#structs = root.all("StructSpecifier").filter((one) => one.child("FieldDeclarationList"));
  }

  /** Without the names that `typedef` gave. */
  of({ layers, declaration }: Pick<Declared, "layers" | "declaration">): Type {
    const base = typeOf(declaration);
    const alias = this.#aliases.find(
      (one) => one.name === base?.text && one.declaration.to <= declaration.from,
    );
    const inner = alias ? this.of(alias) : { layers: [], base };
    return { layers: [...layers, ...inner.layers], base: inner.base };
  }

  /** The calls that describe the type of `value`. "0" is one whose size may not be asked. */
  spell(value: string, { layers: [layer, ...layers], base }: Type, depth = 0): string {
    if (layer === "function") return "0";
    if (layer) {
      const item = this.spell(`${value}[0]`, { layers, base }, depth);
      if (layer === "pointer") return `cgt_pointer(${item})`;
      return item === "0" ? `cgt_scalar(${value})` : `cgt_array(${value},${item})`;
    }
    if (!base?.is("StructSpecifier")) {
      return /^(void|FILE)$/.test(base?.text ?? "") ? "0" : `cgt_scalar(${value})`;
    }
    const tag = base.child("TypeIdentifier")?.text;
    const struct = this.#structs.find((one) =>
      tag ? one.child("TypeIdentifier")?.text === tag : one === base,
    );
    if (!struct) return "0";
    if (depth === MOST_NESTED_STRUCTS) return `cgt_scalar(${value})`;
    const fields = fieldsOf(struct)
      .filter(({ declaration }) => !declaration.child("BitfieldClause"))
      .filter(({ declarator }) => !/\[\s*\]/.test(declarator.text))
      .reduceRight((next, field) => {
        const type = this.spell(`${value}.${field.name}`, this.of(field), depth + 1);
        return type === "0" ? next : `cgt_member(${value},${field.name},${type},${next})`;
      }, "0");
    return `cgt_struct(${value},${fields})`;
  }
}

/** The harness gives `solution` each list with its length, but a string without. */
function lengthOf({ name, declaration }: Declared): string | undefined {
  const list = declaration.parent;
  if (list?.parent?.children[0].text !== "solution") return undefined;
  const parameters = list.childrenOf(...PARAMETERS).flatMap(declaredBy);
  const at = parameters.findIndex((one) => one.name === name);
  const isList = parameters[at].layers.length === 1 && !/\bchar\b/.test(declaration.text);
  return isList && parameters[at + 1]?.layers.length === 0 ? parameters[at + 1].name : undefined;
}

function variable(declared: Declared, types: Types): Variable {
  const { name, declaration, declarator } = declared;
  const type = types.of(declared);
  const isParameter = declaration.is(...PARAMETERS);
  if (isParameter && type.layers[0] === "array") type.layers[0] = "pointer";
  const owner = declaration.parent?.is("Program") ? "file" : undefined;
  const spelled = types.spell(name, type);
  const lacksSize = !isParameter && /^\w+\s*\[\s*\][^=]*$/.test(declarator.text);
  if (spelled === "0" || spelled === "cgt_pointer(0)" || lacksSize) return { name };
  if (pointsAtOne(declared)) {
    const item = types.spell(`${name}[0]`, { ...type, layers: type.layers.slice(1) });
    return { name, owner, code: `cgt_show_one("${name}",&${name},${item})` };
  }
  const length = isParameter && lengthOf(declared);
  const introduction = length ? `cgt_note_given(${name},${length}*sizeof*${name})` : undefined;
  return { name, owner, introduction, code: `cgt_show("${name}",&${name},${spelled})` };
}

export function traceC(source: string): string {
  const root = parse(source, FREE_NAMES);
  const types = new Types(root);
  const result = (name: string, declaration: Node): string => {
    const layers = declaredBy(declaration)[0]?.layers.slice(1) ?? [];
    const spelled = types.spell(name, types.of({ layers, declaration }));
    return `cgt_result(&${name},${spelled === "0" ? `cgt_scalar(${name})` : spelled})`;
  };
  const dialect: Dialect = {
    variable: (declared) => variable(declared, types),
    unsetting: ({ name }) => `cgt_unset(&${name},sizeof ${name})`,
    result,
  };
  return trace(root, new MagicString(root.source), dialect, runtime);
}
