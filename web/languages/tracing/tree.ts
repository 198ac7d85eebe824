// One kind of syntax tree for all parsers.
import type { Tree } from "@lezer/common";

export class Node {
  readonly children: Node[] = [];

  constructor(
    readonly source: string,
    readonly type: string,
    readonly from: number,
    readonly to: number,
    readonly parent?: Node,
  ) {
    parent?.children.push(this);
  }

  get text(): string {
    return this.source.slice(this.from, this.to);
  }

  get line(): number {
    return this.source.slice(0, this.from).split(/\r\n?|\n/).length;
  }

  get last(): Node {
    return this.children[this.children.length - 1];
  }

  is(...types: string[]): boolean {
    return types.includes(this.type);
  }

  child(...types: string[]): Node | undefined {
    return this.children.find((child) => child.is(...types));
  }

  childrenOf(...types: string[]): Node[] {
    return this.children.filter((child) => child.is(...types));
  }

  ancestor(...types: string[]): Node | undefined {
    return this.parent?.is(...types) ? this.parent : this.parent?.ancestor(...types);
  }

  /** Itself and all below it, in the order of the source; or only those of `types`. */
  all(...types: string[]): Node[] {
    const found: Node[] = [];
    const collect = (node: Node): void => {
      if (types.length === 0 || node.is(...types)) found.push(node);
      node.children.forEach(collect);
    };
    collect(this);
    return found;
  }
}

export const blank = (text: string): string => text.replace(/[^\r\n]/g, " ");

/** Blanks what `innermost` matches, and then what held it. */
export function without(innermost: RegExp, text: string): string {
  const rest = text.replace(innermost, blank);
  return rest === text ? text : without(innermost, rest);
}

/** The type of what Lezer could not parse. */
export const ERROR = "⚠";

/** Without comments. `tree` may be that of another text with the same positions. */
export function fromLezer(tree: Tree, source: string): Node {
  const cursor = tree.cursor();
  const convert = (parent?: Node): Node => {
    const node = new Node(source, cursor.name, cursor.from, cursor.to, parent);
    if (!cursor.firstChild()) return node;
    do if (!cursor.name.endsWith("Comment")) convert(node);
    while (cursor.nextSibling());
    cursor.parent();
    return node;
  };
  return convert();
}
