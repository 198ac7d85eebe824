// The JavaScript for each instruction, apart from arithmetic and calls.
import type { Instruction } from "../classfile/bytecode";
import { dotted, isWide } from "../classfile/descriptors";
import { Tag } from "../classfile/pool";
import * as arrays from "../vm/arrays";
import { arrayOf, load } from "../vm/loader";
import { mirrorOf } from "../vm/objects";
import { lack } from "../vm/stops";
import { intern } from "../vm/strings";
import type { Field, Type } from "../vm/type";
import { invoke, invokeDynamic } from "./calls";
import { OPERATORS } from "./operators";
import { literal } from "./scope";
import type { Writer } from "./writer";

type Write = (writer: Writer, instruction: Instruction) => string;

const COMPARISONS: Record<string, string> = {
  eq: "===",
  ne: "!==",
  lt: "<",
  ge: ">=",
  gt: ">",
  le: "<=",
};
/** By the operand of `newarray`. */
const ELEMENTS = "....ZCFDBSIJ";

const isWideKind = (mnemonic: string): boolean => mnemonic[0] === "l" || mnemonic[0] === "d";
const typeAt = ({ file }: Writer, index: number): Type => load(file.pool.name(index));

function fieldAt({ file }: Writer, index: number): Field {
  const { owner, name } = file.pool.reference(index);
  return load(owner).field(name) ?? lack(dotted(`${owner}.${name}`));
}

function constant(writer: Writer, { operand }: Instruction): string {
  const { operands, file } = writer;
  const tag = file.pool.tag(operand);
  if (tag === Tag.string) return operands.push(writer.hold(intern(file.pool.name(operand))));
  if (tag === Tag.class) return operands.push(writer.hold(mirrorOf(typeAt(writer, operand))));
  if (tag > Tag.string) lack("java.lang.invoke");
  return operands.push(literal(file.pool.number(operand)), tag === Tag.long || tag === Tag.double);
}

function indexCheck(writer: Writer, array: string, index: string): string {
  return `if(${index}>>>0>=${array}.length)${writer.hold(arrays.failIndex)}(${array},${index});`;
}

function storeElement(writer: Writer, { name }: Instruction): string {
  const [array, index, item] = writer.operands.popMany(3);
  // The library's stores are too many to check, and right unless it was handed both array and item.
  const mayBeWrong = writer.home.isUsers || /^(fill|setAll|toArray)$/.test(writer.method.name);
  const typeCheck =
    name === "aastore" && mayBeWrong
      ? `${item}===null||${item}.$type===${array}.$type.element||${writer.hold(arrays.checkStore)}(${array},${item});`
      : "";
  return `${indexCheck(writer, array, index)}${typeCheck}${array}[${index}]=${item};`;
}

function branch(writer: Writer, { at, name, targets }: Instruction): string {
  const { operands } = writer;
  const right = name.endsWith("null") ? "null" : name.includes("cmp") ? operands.pop() : "0";
  const sign = COMPARISONS[name.slice(-2)] ?? (name === "ifnull" ? "===" : "!==");
  const test = operands.pop() + sign + right;
  return `${operands.settle()}if(${test})${writer.jump(at, targets[0])}`;
}

function branchMany(writer: Writer, { at, keys, targets }: Instruction): string {
  const value = writer.operands.pop();
  const settling = writer.operands.settle();
  const cases = keys.map((key, index) => `case ${key}:${writer.jump(at, targets[index + 1])}`);
  const otherwise = writer.jump(at, targets[0]);
  return writer.last(`${settling}switch(${value}){${cases.join("")}default:${otherwise}}`);
}

function allocating(writer: Writer, make: unknown, kind: unknown, size: string): string {
  const expression = `${writer.hold(make)}(${writer.hold(kind)},${size})`;
  return writer.operands.compute(expression) + writer.heapCheck();
}

/** By mnemonic. A star stands for each of the letters that give a type. */
const WRITES: Record<string, Write> = {
  nop: () => "",
  aconst_null: ({ operands }) => operands.push("null"),
  "*const": ({ operands }, { name, operand }) =>
    operands.push(literal(name === "lconst" ? BigInt(operand) : operand), isWideKind(name)),
  "ldc ldc_w": constant,

  "*load": ({ operands }, { name, operand }) => operands.push(`l${operand}`, isWideKind(name)),
  "*store"(writer, { name, operand }) {
    const value = writer.operands.pop();
    const noting = name.startsWith("a") ? writer.noteForCensus(operand) : "";
    return `${writer.operands.settle(`l${operand}`)}l${operand}=${value};${noting}`;
  },
  iinc: ({ operands }, { operand, amount }) =>
    `${operands.settle(`l${operand}`)}l${operand}=l${operand}+${literal(amount)}|0;`,

  "pop pop2"({ operands }, { name }) {
    operands.popSlots(name === "pop" ? 1 : 2);
    return "";
  },
  "dup dup_x1 dup_x2 dup2 dup2_x1 dup2_x2": ({ operands }, { name }) =>
    operands.duplicate(name.startsWith("dup2") ? 2 : 1, Number(name.split("_x")[1] ?? 0)),
  swap({ operands }) {
    const statements = operands.duplicate(1, 1);
    operands.pop();
    return statements;
  },

  "*aload"(writer, { name }) {
    const [array, index] = writer.operands.popMany(2);
    const loading = writer.operands.compute(`${array}[${index}]`, isWideKind(name));
    return indexCheck(writer, array, index) + loading;
  },
  "*astore": storeElement,
  arraylength: ({ operands }) => operands.compute(`${operands.pop()}.length`),
  newarray: (writer, { operand }) =>
    allocating(
      writer,
      arrays.newPrimitiveArray,
      arrays.kindOf(ELEMENTS[operand]),
      writer.operands.pop(),
    ),
  anewarray: (writer, { operand }) =>
    allocating(
      writer,
      arrays.newObjectArray,
      arrayOf(typeAt(writer, operand)),
      writer.operands.pop(),
    ),
  multianewarray: (writer, { operand, amount }) =>
    allocating(
      writer,
      arrays.newTable,
      typeAt(writer, operand),
      `[${writer.operands.popMany(amount)}]`,
    ),

  new(writer, { operand }) {
    const type = typeAt(writer, operand);
    const making = writer.operands.compute(writer.allocation(type));
    return writer.initializing(type) + making + writer.heapCheck();
  },
  checkcast: (writer, { operand }) => writer.cast(writer.operands.peek(), typeAt(writer, operand)),
  instanceof(writer, { operand }) {
    const value = writer.operands.pop();
    const test = writer.isInstance(value, typeAt(writer, operand));
    return writer.operands.compute(`${value}!==null&&${test}?1:0`);
  },
  getfield(writer, { operand }) {
    const { key, descriptor } = fieldAt(writer, operand);
    return writer.operands.compute(`${writer.operands.pop()}.${key}`, isWide(descriptor));
  },
  putfield(writer, { operand }) {
    const [object, value] = writer.operands.popMany(2);
    return `${object}.${fieldAt(writer, operand).key}=${value};`;
  },
  "getstatic putstatic"(writer, { name, operand }) {
    const { owner, key, descriptor } = fieldAt(writer, operand);
    const place = `${writer.hold(owner.statics)}.${key}`;
    const access =
      name === "getstatic"
        ? writer.operands.compute(place, isWide(descriptor))
        : `${place}=${writer.operands.pop()};`;
    return writer.initializing(owner) + access;
  },
  // Threads take turns, so nothing needs a lock.
  "monitorenter monitorexit": (writer) => writer.nullCheck(writer.operands.pop()),

  "invokevirtual invokespecial invokestatic invokeinterface": (writer, one) => invoke(writer, one),
  invokedynamic: (writer, one) => invokeDynamic(writer, one),
  "ifeq ifne iflt ifge ifgt ifle ifnull ifnonnull if_acmpeq if_acmpne": branch,
  "if_icmpeq if_icmpne if_icmplt if_icmpge if_icmpgt if_icmple": branch,
  "tableswitch lookupswitch": branchMany,
  "goto goto_w": (writer, { at, targets }) =>
    writer.last(writer.operands.settle() + writer.jump(at, targets[0])),
  "*return": (writer) => writer.last(`return ${writer.operands.pop()};`),
  // From a deep method, `undefined` would mean that it has been saved.
  return: (writer) => writer.last(writer.isDeep ? "return 0;" : "return;"),
  athrow(writer) {
    const thrown = writer.operands.pop();
    return writer.last(`${writer.nullCheck(thrown)}throw ${thrown};`);
  },
};

const writes = new Map<string, Write>();
for (const [names, write] of Object.entries(WRITES)) {
  const typed = () => [..."ilfdabcs"].map((letter) => names.replace("*", letter));
  for (const name of names[0] === "*" ? typed() : names.split(" ")) writes.set(name, write);
}

export function statementsFor(writer: Writer, instruction: Instruction): string {
  const write = writes.get(instruction.name);
  return (
    write?.(writer, instruction) ?? operate(writer, instruction.name) ?? lack(instruction.name)
  );
}

/** Undefined if there is no such operator. */
export function operate(writer: Writer, name: string): string | undefined {
  const operator = OPERATORS.get(name);
  if (!operator) return;
  const expression = operator.write(writer.operands.popMany(operator.arity), writer);
  return writer.operands.compute(expression, operator.isWide);
}
