// acorn's tree as the walker's, with a way back.
import type { AnyNode } from "acorn";
import { Node } from "../../tracing/tree";
import { parseAs } from "../syntax";

const originals = new WeakMap<Node, AnyNode>();
const nodes = new WeakMap<AnyNode, Node>();

export const acornOf = (node: Node): AnyNode => originals.get(node) as AnyNode;
export const nodeOf = (original: AnyNode): Node => nodes.get(original) as Node;
export const nodesOf = (...all: (AnyNode | null | undefined)[]): Node[] =>
  all.flatMap((original) => (original ? nodeOf(original) : []));

function convert(original: AnyNode, source: string, parent?: Node): Node {
  const node = new Node(source, original.type, original.start, original.end, parent);
  originals.set(node, original);
  nodes.set(original, node);
  const children: AnyNode[] = Object.values(original)
    .flat()
    .filter((value) => value?.type);
  for (const child of children.sort((a, b) => a.start - b.start)) convert(child, source, node);
  return node;
}

export function parse(source: string): Node {
  const as = (kind: "commonjs" | "module"): Node =>
    convert(parseAs(kind, source, { preserveParens: true }), source);
  try {
    return as("commonjs");
  } catch {
    return as("module");
  }
}
