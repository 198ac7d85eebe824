// Decodes a method's instructions: chapter 6 of the Java Virtual Machine Specification.
import { Cursor } from "./cursor";

export interface Instruction {
  at: number;
  /** Its mnemonic. The short and the wide forms go by the name of the plain one. */
  name: string;
  /** A local, an index in the pool, or a constant. */
  operand: number;
  /** The step of `iinc`, or the dimensions of `multianewarray`. */
  amount: number;
  /** Where it may jump. A switch has its default first. */
  targets: number[];
  /** Of a switch, for the targets after the default. */
  keys: number[];
}

const words = (text: string): string[] => text.trim().split(/\s+/);
const typed = (letters: string, ...names: string[]): string[] =>
  names.flatMap((name) => [...letters].map((letter) => letter + name));
const numbered = (names: string[], count: number): string[] =>
  names.flatMap((name) => Array.from({ length: count }, (_, number) => `${name}:${number}`));

/** By opcode. An operand that the opcode implies follows a colon. */
const FORMS = [
  ...["nop", "aconst_null", "iconst:-1", ...numbered(["iconst"], 6), ...numbered(["lconst"], 2)],
  ...[...numbered(["fconst"], 3), ...numbered(["dconst"], 2), ...words("bipush sipush ldc")],
  ...words("ldc_w ldc_w"),
  ...["load", "store"].flatMap((verb) => [
    ...typed("ilfda", verb),
    ...numbered(typed("ilfda", verb), 4),
    ...typed("ilfdabcs", `a${verb}`),
  ]),
  ...words("pop pop2 dup dup_x1 dup_x2 dup2 dup2_x1 dup2_x2 swap"),
  ...typed("ilfd", "add", "sub", "mul", "div", "rem", "neg"),
  ...typed("il", "shl", "shr", "ushr", "and", "or", "xor"),
  ...words(`iinc i2l i2f i2d l2i l2f l2d f2i f2l f2d d2i d2l d2f i2b i2c i2s
    lcmp fcmpl fcmpg dcmpl dcmpg ifeq ifne iflt ifge ifgt ifle
    if_icmpeq if_icmpne if_icmplt if_icmpge if_icmpgt if_icmple if_acmpeq if_acmpne
    goto jsr ret tableswitch lookupswitch ireturn lreturn freturn dreturn areturn return
    getstatic putstatic getfield putfield
    invokevirtual invokespecial invokestatic invokeinterface invokedynamic
    new newarray anewarray arraylength athrow checkcast instanceof monitorenter monitorexit
    wide multianewarray ifnull ifnonnull goto_w`),
].map((form) => {
  const [name, implied] = form.split(":");
  return { name, implied: Number(implied ?? 0), layout: implied ? "none" : layoutOf(name) };
});

function layoutOf(name: string): string {
  if (/^.(load|store)$/.test(name)) return "local";
  if (/^(if|goto$)/.test(name)) return "jump";
  if (/^(ldc|newarray)$/.test(name)) return "byte";
  const hasIndex = /^(ldc_w|get|put|invoke[vs]|new$|anewarray|checkcast|instanceof)/.test(name);
  return hasIndex ? "index" : name;
}

export function decode(bytes: Uint8Array): Instruction[] {
  const cursor = new Cursor(bytes);
  const instructions: Instruction[] = [];
  while (cursor.at < bytes.length) instructions.push(decodeOne(cursor));
  return instructions;
}

const NONE: number[] = [];

function decodeOne(cursor: Cursor): Instruction {
  const { at } = cursor;
  const first = FORMS[cursor.u1()];
  const isWide = first.name === "wide";
  const { name, implied, layout } = isWide ? FORMS[cursor.u1()] : first;
  const plain = { at, name, operand: implied, amount: 0, targets: NONE, keys: NONE };
  switch (layout) {
    case "local":
    case "iinc":
      plain.operand = isWide ? cursor.u2() : cursor.u1();
      if (layout === "iinc") plain.amount = isWide ? cursor.i2() : cursor.i1();
      break;
    case "byte":
      plain.operand = cursor.u1();
      break;
    case "bipush":
    case "sipush":
      plain.name = "iconst";
      plain.operand = layout === "bipush" ? cursor.i1() : cursor.i2();
      break;
    case "index":
      plain.operand = cursor.u2();
      break;
    case "invokeinterface":
    case "invokedynamic":
      plain.operand = cursor.u2();
      cursor.skip(2);
      break;
    case "multianewarray":
      plain.operand = cursor.u2();
      plain.amount = cursor.u1();
      break;
    case "jump":
    case "goto_w":
      plain.targets = [at + (layout === "jump" ? cursor.i2() : cursor.i4())];
      break;
    case "tableswitch":
    case "lookupswitch":
      decodeSwitch(cursor, plain);
  }
  return plain;
}

function decodeSwitch(cursor: Cursor, instruction: Instruction): void {
  const { at, name } = instruction;
  instruction.targets = [at + cursor.skip(-cursor.at & 3).i4()];
  instruction.keys = [];
  const lowest = name === "tableswitch" ? cursor.i4() : undefined;
  const count = lowest === undefined ? cursor.i4() : cursor.i4() - lowest + 1;
  for (let index = 0; index < count; index++) {
    instruction.keys.push(lowest === undefined ? cursor.i4() : lowest + index);
    instruction.targets.push(at + cursor.i4());
  }
}
