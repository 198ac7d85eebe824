// The test of an `if` or a loop, down to the operands of its `&&` and `||`.
import type { Language } from "./language";
import type { Node } from "./tree";

export type Joint = "and" | "or";

/** As the outline has it. */
export type Condition = { text: string; names?: string[] } & Partial<Record<Joint, Condition[]>>;

/** Where an operand starts that is not the first, and what stands before it. */
export interface Mark {
  node: Node;
  after: Joint;
  operand: number;
}

/** An operand, as the nodes between its own operators. */
interface Link {
  nodes: Node[];
  after?: Joint;
}

const DEEPEST = 4;
const JOINTS: Record<string, Joint | undefined> = { "&&": "and", and: "and", "||": "or", or: "or" };
const STRING_OR_COMMENT = /("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')|\/\/.*|\/\*[^]*?\*\//g;

const inOneLine = (code: string): string =>
  code
    .replace(STRING_OR_COMMENT, "$1")
    .replace(/\s*[\r\n]\s*/g, " ")
    .trim();

const textOf = (nodes: Node[]): string =>
  inOneLine(nodes[0].source.slice(nodes[0].from, nodes[nodes.length - 1].to));

export class Test {
  readonly marks: Mark[] = [];
  readonly condition: Condition;
  readonly #language: Language;
  readonly #isShown: (name: string) => boolean;

  constructor(language: Language, node: Node, isShown: (name: string) => boolean) {
    this.#language = language;
    this.#isShown = isShown;
    this.condition = this.#operand([node], 0);
  }

  #bare(node: Node): Node {
    const inside = node.children.filter((child) => !child.is("(", ")"));
    const isWrapped = this.#language.expression(node)?.kind === "parentheses";
    return isWrapped && inside.length === 1 ? this.#bare(inside[0]) : node;
  }

  /** The parser of C++ does not keep to precedence, so only the order of its nodes is used. */
  #chain(node: Node): Link[] {
    if (!node.is("BinaryExpression", "LogicalExpression")) return [{ nodes: [node] }];
    const [left, right] = [node.children[0], node.last];
    const after = JOINTS[inOneLine(node.source.slice(left.to, right.from))];
    const links = this.#chain(left);
    const [next, ...rest] = this.#chain(right);
    if (after) return [...links, { ...next, after }, ...rest];
    links[links.length - 1].nodes.push(...next.nodes);
    return [...links, ...rest];
  }

  #operand(nodes: Node[], depth: number): Condition {
    if (nodes.length === 1) {
      const node = this.#bare(nodes[0]);
      const links = this.#chain(node);
      if (links.length > 1 && depth < DEEPEST && this.#language.maySplit?.(node) !== false)
        return this.#joined(links, depth);
      nodes = [node];
    }
    const names = nodes.flatMap((node) => this.#names(node));
    return { text: textOf(nodes), names: names.filter(this.#isShown) };
  }

  #joined(links: Link[], depth: number): Condition {
    const [first, ...rest] = links;
    if (rest.length === 0) return this.#operand(first.nodes, depth);
    const joint = rest.some(({ after }) => after === "or") ? "or" : "and";
    const groups = [[first]];
    for (const link of rest) {
      if (link.after === joint) groups.push([]);
      groups[groups.length - 1].push(link);
    }
    const parts = groups.map((group, at) => {
      const [node] = group[0].nodes;
      if (at > 0) this.marks.push({ node, after: joint, operand: this.marks.length + 1 });
      return this.#joined(group, depth + 1);
    });
    return { text: textOf(links.flatMap(({ nodes }) => nodes)), [joint]: parts };
  }

  /** The variables that it uses whole. */
  #names(node: Node): string[] {
    const language = this.#language;
    const expression = language.expression(node);
    if (expression?.kind === "untouchable" || language.routine(node)) return [];
    if (expression?.kind === "name") return node.text === expression.name ? [node.text] : [];
    if (expression?.kind === "member") return this.#names(expression.object);
    const isIndexed = (child: Node): boolean =>
      expression?.kind === "access" &&
      child === expression.object &&
      language.expression(child)?.kind === "name";
    return node.children.flatMap((child) => (isIndexed(child) ? [] : this.#names(child)));
  }
}
