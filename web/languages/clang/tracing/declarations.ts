// Takes a declaration of C or C++ apart.
import type { Node } from "../../tracing/tree";

/** A layer of a type: `int* a[3]` is an array of pointers. */
export type Layer = "array" | "pointer" | "function";

export interface Declared {
  name: string;
  /** From the outside of the type in. */
  layers: Layer[];
  declaration: Node;
  declarator: Node;
}

export const RECORDS = ["StructSpecifier", "ClassSpecifier"];
export const PARAMETERS = ["ParameterDeclaration", "OptionalParameterDeclaration"];
const LAYERS: Record<string, Layer | undefined> = {
  ArrayDeclarator: "array",
  PointerDeclarator: "pointer",
  FunctionDeclarator: "function",
};

export const isDeclarator = (node: Node): boolean =>
  /^(?!Abstract).*Declarator$/.test(node.type) || node.is("Identifier", "FieldIdentifier");

export const typeOf = (declaration: Node): Node | undefined =>
  declaration.children.find((child) => /Type|Specifier$|^auto$|^Decltype$/.test(child.type));

/** The declarators, but no default value, and nothing that a range `for` goes through. */
function declaratorsOf(declaration: Node): Node[] {
  const type = typeOf(declaration);
  const isName = (node: Node): boolean => node.is("TypeIdentifier") && node !== type;
  return declaration.children.filter((child) => {
    const isValue = /[=:]\s*$/.test(declaration.source.slice(declaration.from, child.from));
    return !isValue && (isDeclarator(child) || (declaration.is("TypeDefinition") && isName(child)));
  });
}

export function declaredBy(declaration: Node): Declared[] {
  return declaratorsOf(declaration).flatMap((declarator) => {
    const layers: Layer[] = [];
    let inner: Node | undefined = declarator;
    while (inner?.type.endsWith("Declarator") && !inner.is("StructuredBindingDeclarator")) {
      const layer = LAYERS[inner.type];
      if (layer) layers.unshift(layer);
      inner = inner.children.find((child) => /Declarator$|Identifier$/.test(child.type));
    }
    if (!inner || inner.type.startsWith("Scoped")) return [];
    const isRowPointer = layers[0] === "array" && /^\s*\)/.test(inner.source.slice(inner.to));
    if (isRowPointer) layers.unshift(...layers.splice(layers.indexOf("pointer"), 1));
    const names = inner.is("StructuredBindingDeclarator")
      ? inner.childrenOf("Identifier")
      : [inner];
    return names.map(({ text }) => ({ name: text, layers, declaration, declarator }));
  });
}

/** Of a struct or a class, without its methods. */
export const fieldsOf = (record: Node): Declared[] =>
  (record.child("FieldDeclarationList")?.childrenOf("FieldDeclaration") ?? [])
    .flatMap(declaredBy)
    .filter(({ layers }) => !layers.includes("function"));

/** The parser is not shown every value, so the source has the last word. */
export const lacksValue = ({ declarator }: Declared): boolean =>
  !declarator.is("InitDeclarator") && /^\s*[,;]/.test(declarator.source.slice(declarator.to));

/** As in `int* best = &dp[i][j]`, which stands for one cell and not for all that follow it. */
export const pointsAtOne = ({ layers, declarator }: Declared): boolean =>
  String(layers) === "pointer" &&
  declarator.is("InitDeclarator") &&
  declarator.last.text.startsWith("&") &&
  !declarator.last.text.endsWith("[0]");
