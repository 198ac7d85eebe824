// Turns jumps into JavaScript, which has no `goto`.
import { lack } from "../vm/stops";

/** Where an instruction is, and where it may go other than to the next. */
export interface Step {
  at: number;
  targets: number[];
}

export interface Layout {
  jump(from: number, to: number): string;
  /** What stands before the instruction. It is asked once for each, in order. */
  before(at: number): string;
  end(): string;
}

/** One large switch. It can be entered anywhere, but a browser optimises it poorly. */
export const flatLayout: Layout = {
  jump: (_, to) => `{next=${to};continue}`,
  before: (at) => `${at === 0 ? "for(;;)switch(next){" : ""}case ${at}:`,
  end: () => "}",
};

interface Loop {
  first: number;
  last: number;
  /** The places inside it that are jumped forward to, and are in no inner loop. */
  exits: number[];
}

/**
 * Real loops. A jump back continues one, and a jump forward breaks out of a block that ends at its
 * target. That always works for javac's code, which enters a loop only at its top.
 */
export function nestedLayout(steps: Step[]): Layout {
  const loops = loopsIn(steps);
  const whole: Loop = { first: -1, last: Infinity, exits: [] };
  const exits = new Set<number>();
  for (const { at, targets } of steps) {
    for (const to of targets) {
      if (to <= at) continue;
      const around = loops.find(({ first, last }) => first < to && to <= last) ?? whole;
      if (at < around.first) lack("goto");
      if (!exits.has(to)) around.exits.push(to);
      exits.add(to);
    }
  }
  const blocks = (loop: Loop): string =>
    loop.exits
      .sort((one, other) => other - one)
      .map((to) => `to${to}:{`)
      .join("");
  const open: Loop[] = [];
  const close = (at: number): string =>
    open.length > 0 && open[open.length - 1].last < at ? (open.pop(), `break}${close(at)}`) : "";
  return {
    jump: (from, to) => (to > from ? `break to${to};` : `continue loop${to};`),
    before(at) {
      const text = (at === 0 ? blocks(whole) : close(at)) + (exits.has(at) ? "}" : "");
      if (loops[loops.length - 1]?.first !== at) return text;
      open.push(loops.pop() as Loop);
      return `${text}loop${at}:for(;;){${blocks(open[open.length - 1])}`;
    },
    end: () => close(Infinity),
  };
}

/** The latest first, so an inner loop comes before its outer one. */
function loopsIn(steps: Step[]): Loop[] {
  const lasts = new Map<number, number>();
  for (const { at, targets } of steps) for (const to of targets) if (to <= at) lasts.set(to, at);
  const loops = [...lasts].map(([first, last]): Loop => ({ first, last, exits: [] }));
  loops.sort((one, other) => other.first - one.first);
  // An inner loop may hold the last jump to the top of the outer one, and go on after it.
  for (const outer of loops) {
    for (const { first, last } of loops) {
      if (outer.first < first && first <= outer.last) outer.last = Math.max(outer.last, last);
    }
  }
  return loops;
}
