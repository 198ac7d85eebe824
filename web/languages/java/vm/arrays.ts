// Makes and copies arrays, with HotSpot's exceptions.
import { bytesOf, dotted, isPrimitive } from "../classfile/descriptors";
import { fail, nonNull } from "./exceptions";
import { ARRAY_HEADER, BROWSER_ARRAY_HEADER, reserve } from "./heap";
import { load } from "./loader";
import { typeOf } from "./objects";
import type { Type } from "./type";
import { ARRAY_KINDS } from "./values";
import type { Instance, JavaArray, Nullable, ObjectArray, PrimitiveArray } from "./values";

type Kind = {
  new (length: number): PrimitiveArray;
  new (block: ArrayBuffer, offset: number, length: number): PrimitiveArray;
  BYTES_PER_ELEMENT: number;
};

const OUTSIDE = "java/lang/ArrayIndexOutOfBoundsException";
/** Up to here a loop beats making a view to copy from. */
const SHORT_COPY = 48;

const elementOf = (array: Type): Type => array.element as Type;
export const kindOf = (descriptor: string): Kind | undefined =>
  ARRAY_KINDS[descriptor as keyof typeof ARRAY_KINDS];

function requireLength(length: number): void {
  if (length < 0) fail("java/lang/NegativeArraySizeException", String(length));
}

export function newPrimitiveArray(kind: Kind, length: number): PrimitiveArray {
  requireLength(length);
  reserve(ARRAY_HEADER + length * kind.BYTES_PER_ELEMENT, BROWSER_ARRAY_HEADER);
  return new kind(length);
}

export function newObjectArray(type: Type, length: number): ObjectArray {
  requireLength(length);
  reserve(ARRAY_HEADER + length * 4, 0);
  return labelled(type, new Array(length).fill(null));
}

export function newArray(type: Type, length: number): JavaArray {
  const kind = kindOf(elementOf(type).descriptor);
  return kind ? newPrimitiveArray(kind, length) : newObjectArray(type, length);
}

/** `element` is the name of a class. */
export const arrayFrom = (element: string, items: Nullable[]): ObjectArray =>
  labelled(load(`[L${element};`), items);

function labelled(type: Type, items: Nullable[]): ObjectArray {
  const array = items as ObjectArray;
  array.$type = type;
  array.$census = 0;
  return array;
}

export function cloneArray(array: JavaArray): JavaArray {
  if (Array.isArray(array)) {
    reserve(ARRAY_HEADER + array.length * 4, 0);
    return labelled(array.$type, array.slice());
  }
  reserve(ARRAY_HEADER + array.byteLength, BROWSER_ARRAY_HEADER);
  return array.slice();
}

/** As `new int[2][3]`. It fails before it makes any of a table that is too large. */
export function newTable(type: Type, lengths: number[]): JavaArray {
  lengths.forEach(requireLength);
  const innermost = type.descriptor.slice(lengths.length);
  const bytes = lengths.reduceRight(
    (inner, length, level) =>
      ARRAY_HEADER + length * (level === lengths.length - 1 ? inner : inner + 4),
    bytesOf(innermost),
  );
  const cells = lengths.reduce((product, length) => product * length);
  const rows = lengths.slice(0, -1).reduce((product, length) => product * length, 1);
  const kind = kindOf(innermost);
  reserve(bytes, kind ? rows * BROWSER_ARRAY_HEADER : 0);
  // One block for all rows, whose pages cost nothing until they are written to.
  const block = new ArrayBuffer(kind ? cells * kind.BYTES_PER_ELEMENT : 0);
  let rowsMade = 0;
  const make = (part: Type, level: number): JavaArray => {
    const length = lengths[level];
    if (level === lengths.length - 1) {
      if (kind) return new kind(block, rowsMade++ * length * kind.BYTES_PER_ELEMENT, length);
      return labelled(part, new Array(length).fill(null));
    }
    const items = new Array(length).fill(null);
    for (let index = 0; index < length; index++) items[index] = make(elementOf(part), level + 1);
    return labelled(part, items);
  };
  return make(type, 0);
}

export function failIndex(array: JavaArray, index: number): never {
  fail(OUTSIDE, `Index ${index} out of bounds for length ${array.length}`);
}

export function checkStore(array: ObjectArray, item: Instance): void {
  const type = typeOf(item);
  if (!type.isSubtypeOf(elementOf(array.$type))) {
    fail("java/lang/ArrayStoreException", dotted(type.name));
  }
}

/** System.arraycopy. */
export function copy(from: JavaArray, start: number, to: JavaArray, at: number, count: number) {
  if (nonNull(from).constructor !== nonNull(to).constructor || from.constructor === undefined) {
    fail("java/lang/ArrayStoreException", "arraycopy: type mismatch");
  }
  if ((start | at | count) < 0 || start + count > from.length || at + count > to.length) {
    failCopy(from, start, to, at, count);
  }
  if (Array.isArray(from)) return copyObjects(from, start, to as ObjectArray, at, count);
  if (count > SHORT_COPY) {
    const isWhole = count === from.length;
    (to as Int8Array).set((isWhole ? from : from.subarray(start, start + count)) as Int8Array, at);
  } else if (from !== to || at < start) {
    for (let step = 0; step < count; step++) to[at + step] = from[start + step];
  } else {
    for (let step = count - 1; step >= 0; step--) to[at + step] = from[start + step];
  }
}

function copyObjects(from: ObjectArray, start: number, to: ObjectArray, at: number, count: number) {
  if (from === to && at > start) {
    for (let step = count - 1; step >= 0; step--) to[at + step] = from[start + step];
    return;
  }
  const isSafe = from.$type === to.$type || from.$type.isSubtypeOf(to.$type);
  for (let step = 0; step < count; step++) {
    const item = from[start + step];
    if (!isSafe && item !== null) checkStore(to, item);
    to[at + step] = item;
  }
}

function failCopy(from: JavaArray, start: number, to: JavaArray, at: number, count: number): never {
  const element = elementOf(typeOf(from));
  const name = isPrimitive(element.descriptor) ? element.name : "object array";
  const outside = (what: string, index: number, { length }: JavaArray): never =>
    fail(OUTSIDE, `arraycopy: ${what} index ${index} out of bounds for ${name}[${length}]`);
  if (start < 0) outside("source", start, from);
  if (at < 0) outside("destination", at, to);
  if (count < 0) fail(OUTSIDE, `arraycopy: length ${count} is negative`);
  if (start + count > from.length) outside("last source", start + count, from);
  return outside("last destination", at + count, to);
}
