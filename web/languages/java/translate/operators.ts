// Arithmetic, as JavaScript expressions. Each operand is a variable or a constant.
import { fail } from "../vm/exceptions";
import type { Scope } from "./scope";

export interface Operator {
  arity: number;
  isWide: boolean;
  write(operands: string[], scope: Scope): string;
}

type Write = Operator["write"];
const LONG_LIMIT = 2n ** 63n;

function divideByZero(): never {
  fail("java/lang/ArithmeticException", "/ by zero");
}

function toInt(value: number): number {
  return Math.max(-(2 ** 31), Math.min(2 ** 31 - 1, value)) | 0;
}

function toLong(value: number): bigint {
  if (Math.abs(value) < 2 ** 63) return BigInt(Math.trunc(value));
  return Number.isNaN(value) ? 0n : value > 0 ? LONG_LIMIT - 1n : -LONG_LIMIT;
}

/** By way of a double it would be rounded twice, so the bits that a double drops are kept as one. */
function longToFloat(value: bigint): number {
  const isExact = Math.abs(Number(value)) < 2 ** 53 || (value & 2047n) === 0n;
  return Math.fround(Number(isExact ? value : (value & ~2047n) | 2048n));
}

// Browsers compute this form in 64-bit registers.
const long = (text: string): string => `BigInt.asIntN(64,${text})`;
const float = (text: string): string => `Math.fround(${text})`;
const helper =
  (run: unknown): Write =>
  ([a], scope) =>
    `${scope.hold(run)}(${a})`;
const dividing =
  (zero: string, write: Write): Write =>
  (operands, scope) =>
    `${operands[1]}===${zero}?${scope.hold(divideByZero)}():${write(operands, scope)}`;
const distance = (bits: string): string =>
  /^\d+$/.test(bits) ? `${Number(bits) & 63}n` : `BigInt(${bits}&63)`;
const lowIfUnordered: Write = ([a, b]) => `${a}>${b}?1:${a}===${b}?0:-1`;
const highIfUnordered: Write = ([a, b]) => `${a}<${b}?-1:${a}===${b}?0:1`;
const same: Write = ([a]) => a;

const SIGNS = { add: "+", sub: "-", mul: "*", div: "/", rem: "%" };
const BIT_SIGNS = { and: "&", or: "|", xor: "^" };

function family(letter: string, signs: object, fit: (text: string) => string) {
  const entry = ([name, sign]: [string, string]): [string, Write] => [
    letter + name,
    ([a, b]) => fit(a + sign + b),
  ];
  return Object.fromEntries(Object.entries(signs).map(entry));
}

const ints = family(
  "i",
  { ...SIGNS, ...BIT_SIGNS, shl: "<<", shr: ">>", ushr: ">>>" },
  (text) => `(${text})|0`,
);
const longs = family("l", { ...SIGNS, ...BIT_SIGNS }, long);

function operators(arity: number, isWide: boolean, writes: Record<string, Write>) {
  return Object.entries(writes).map(([name, write]) => [name, { arity, isWide, write }] as const);
}

/** By mnemonic, or by the method that it stands in for: a call would cost more than the work. */
export const OPERATORS = new Map<string, Operator>([
  ...operators(2, false, {
    ...ints,
    ...family("f", SIGNS, float),
    imul: ([a, b]) => `Math.imul(${a},${b})`,
    idiv: dividing("0", ints.idiv),
    irem: dividing("0", ints.irem),
    lcmp: highIfUnordered,
    fcmpl: lowIfUnordered,
    dcmpl: lowIfUnordered,
    fcmpg: highIfUnordered,
    dcmpg: highIfUnordered,
    "java/lang/Math.max(II)I": ([a, b]) => `Math.max(${a},${b})`,
    "java/lang/Math.min(II)I": ([a, b]) => `Math.min(${a},${b})`,
  }),
  ...operators(2, true, {
    ...longs,
    ...family("d", SIGNS, (text) => text),
    ldiv: dividing("0n", longs.ldiv),
    lrem: dividing("0n", longs.lrem),
    lshl: ([a, b]) => long(`${a}<<${distance(b)}`),
    lshr: ([a, b]) => long(`${a}>>${distance(b)}`),
    lushr: ([a, b]) => long(`BigInt.asUintN(64,${a})>>${distance(b)}`),
    "java/lang/Math.max(JJ)J": ([a, b]) => `${a}>${b}?${a}:${b}`,
    "java/lang/Math.min(JJ)J": ([a, b]) => `${a}<${b}?${a}:${b}`,
  }),
  ...operators(1, false, {
    ineg: ([a]) => `-${a}|0`,
    fneg: ([a]) => `-${a}`,
    i2b: ([a]) => `${a}<<24>>24`,
    i2c: ([a]) => `${a}&65535`,
    i2s: ([a]) => `${a}<<16>>16`,
    i2f: ([a]) => float(a),
    d2f: ([a]) => float(a),
    l2i: ([a]) => `Number(BigInt.asIntN(32,${a}))|0`,
    l2f: helper(longToFloat),
    f2i: helper(toInt),
    d2i: helper(toInt),
  }),
  ...operators(1, true, {
    lneg: ([a]) => long(`-${a}`),
    dneg: ([a]) => `-${a}`,
    i2l: ([a]) => `BigInt(${a})`,
    i2d: same,
    f2d: same,
    l2d: ([a]) => `Number(${a})`,
    f2l: helper(toLong),
    d2l: helper(toLong),
  }),
]);
