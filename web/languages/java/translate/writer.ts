// The state of one method's translation, and its walk through the instructions.
import { type Instruction, decode } from "../classfile/bytecode";
import type { ClassFile, Code, Handler } from "../classfile/class-file";
import { asThrowable } from "../vm/exceptions";
import { heap, newNote, takeCensus } from "../vm/heap";
import { classPath, load } from "../vm/loader";
import type { Method } from "../vm/method";
import { Lacking, lack } from "../vm/stops";
import { registerScript } from "../vm/traces";
import type { Body } from "../vm/values";
import { statementsFor } from "./instructions";
import type { Layout, Step } from "./layout";
import { Operands } from "./operands";
import { Phrases } from "./phrases";

/** A method that makes one row puts its census off, for the caller that holds the whole table. */
const PATIENCE_BYTES = 8 << 20;

export interface Line {
  /** The instruction that it comes from. */
  at: number;
  text: string;
}

/** A recursive call, at which the method may have to be saved and resumed. */
export interface Pause {
  at: number;
  saved: string[];
  /** The variable that takes the result. */
  result: string;
}

export class Writer extends Phrases {
  readonly file: ClassFile;
  readonly code: Code;
  readonly instructions: Instruction[];
  readonly locals: string[];
  readonly operands = new Operands();
  readonly pauses: Pause[] = [];
  /** Whether the next instruction can be reached from this one. */
  goesOn = true;
  readonly #layout: Layout;
  readonly #labels = new Set<number>();
  /** Of the operand stack, at each place that has been jumped to. */
  readonly #shapes = new Map<number, boolean[]>();

  /** A deep method is one of the forms that vm/deep.ts describes. */
  constructor(
    readonly method: Method,
    layOut: (steps: Step[]) => Layout,
    readonly isDeep: boolean,
  ) {
    super(method.owner);
    this.file = method.owner.file as ClassFile;
    this.code = method.code ?? lack(String(method));
    this.instructions = decode(this.code.bytes);
    this.locals = Array.from({ length: this.code.localSlots }, (_, slot) => `l${slot}`);
    const steps: Step[] = this.instructions.filter(({ targets }) => targets.length > 0);
    for (const { from, target } of this.code.handlers) {
      if (from < target) steps.push({ at: from, targets: [target] });
    }
    for (const { targets } of steps) for (const target of targets) this.#labels.add(target);
    this.#layout = layOut(steps);
  }

  /** The operands must be settled. */
  jump(from: number, to: number, shape = this.operands.shape): string {
    this.#shapes.set(to, shape);
    return this.#layout.jump(from, to);
  }

  /** For a statement after which there is no next one. */
  last(statement: string): string {
    this.goesOn = false;
    return statement;
  }

  /** After a step of the user's that may have allocated. */
  heapCheck(patience = PATIENCE_BYTES): string {
    if (!this.home.isUsers) return "";
    const roots = [...this.locals, ...this.operands.texts];
    return `if(${this.hold(heap)}.room<${-patience})${this.hold(takeCensus)}(${roots});`;
  }

  /** A census cannot see the variables of the methods that wait for the running one. */
  noteForCensus(slot: number): string {
    return this.home.isUsers ? `${this.hold(newNote())}.object=l${slot};` : "";
  }

  /** Each instruction has a `try` of its own. That costs nothing, and never crosses a loop. */
  guarded(at: number, statements: string): string {
    if (statements === "" || this.code.handlers.length === 0) return statements;
    const covers = ({ from, to, target }: Handler) => from <= at && at < to && at < target;
    const tests = this.code.handlers.filter(covers).map(({ target, catches }) => {
      const jump = this.jump(at, target, [false]);
      if (catches === undefined) return jump;
      const exists = classPath.library.read(catches) ?? classPath.users.get(catches);
      return exists ? `if(${this.isInstance("s0", load(catches))})${jump}` : "";
    });
    if (tests.length === 0) return statements;
    return `try{${statements}}catch(fault){s0=${this.hold(asThrowable)}(fault);${tests.join("")}throw s0}`;
  }

  walk(): Line[] {
    const lines: Line[] = [];
    for (const instruction of this.instructions) {
      const { at } = instruction;
      const isLabel = this.#labels.has(at);
      let text = isLabel && this.goesOn ? this.operands.settle() : "";
      const shape = isLabel ? this.#shapes.get(at) : undefined;
      if (shape) {
        this.operands.shape = shape;
        this.goesOn = true;
      }
      text += this.#layout.before(at);
      if (this.goesOn) text += this.guarded(at, this.#statementsOrGap(instruction));
      if (text !== "") lines.push({ at, text });
    }
    lines.push({ at: 0, text: this.#layout.end() });
    return lines;
  }

  /** Each line stays a line, which is how a trace finds its instruction. */
  finish(parameters: string[], lines: Line[]): Body {
    const stack = Array.from({ length: this.operands.variables }, (_, index) => `s${index}`);
    const variables = [...this.locals, ...stack].filter((name) => !parameters.includes(name));
    const body = lines.map(({ text }) => text).join("\n");
    const places = lines.map(({ at }) => at);
    const text = `function(${parameters}){var ${variables};${body}}`;
    return this.evaluate(text, registerScript(this.method, places));
  }

  /** A class that the pack lacks matters only if the instruction is reached. */
  #statementsOrGap(instruction: Instruction): string {
    try {
      return statementsFor(this, instruction);
    } catch (fault) {
      if (!(fault instanceof Lacking)) throw fault;
      return this.last(`${this.hold(lack)}(${this.hold(fault.message)});`);
    }
  }
}
