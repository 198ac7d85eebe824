// Unsafe, for the concurrent collections and the buffers. In an array an offset counts bytes, and
// in an object it is the number of a field's key.
import { bytesOf } from "../classfile/descriptors";
import { mirrored } from "../vm/objects";
import { initialize } from "../vm/statics";
import { lack } from "../vm/stops";
import { fromJava } from "../vm/strings";
import type { Instance, JavaObject, Nullable, PrimitiveArray } from "../vm/values";
import { type Natives, no, nothing } from "./registry";

/** Unsafe's name for a type, and DataView's. */
const KINDS = {
  Reference: undefined,
  Boolean: "Uint8",
  Byte: "Int8",
  Char: "Uint16",
  Short: "Int16",
  Int: "Int32",
  Long: "BigInt64",
  Float: "Float32",
  Double: "Float64",
} as const;

const keys: string[] = [];

function offsetOf(mirror: JavaObject, name: JavaObject): bigint {
  const { key } = mirrored(mirror).field(fromJava(name)) ?? lack("Unsafe");
  if (!keys.includes(key)) keys.push(key);
  return BigInt(keys.indexOf(key));
}

const viewOf = (array: PrimitiveArray): DataView => new DataView(array.buffer, array.byteOffset);

function bytesAt(array: Nullable, offset: bigint, size: bigint): Uint8Array {
  if (!ArrayBuffer.isView(array)) lack("Unsafe");
  return new Uint8Array(array.buffer, array.byteOffset + Number(offset), Number(size));
}

/** The first element that differs, or -1. `scale` is the logarithm of an element's size. */
function mismatch(
  one: Nullable,
  start: bigint,
  other: Nullable,
  at: bigint,
  count: number,
  scale: number,
) {
  const size = BigInt(count << scale);
  const others = bytesAt(other, at, size);
  return bytesAt(one, start, size).findIndex((byte, index) => byte !== others[index]) >> scale;
}

function accessors([kind, viewed]: [string, (typeof KINDS)[keyof typeof KINDS]]) {
  const get = (_: unknown, object: Instance, offset: bigint): unknown => {
    if (Array.isArray(object)) return object[Number(offset) / 4];
    if (!ArrayBuffer.isView(object)) return (object ?? lack("Unsafe"))[keys[Number(offset)]];
    return viewOf(object)[`get${viewed ?? lack("Unsafe")}`](Number(offset), true);
  };
  const put = (_: unknown, object: Instance, offset: bigint, value: never): void => {
    if (Array.isArray(object)) object[Number(offset) / 4] = value;
    else if (!ArrayBuffer.isView(object)) (object ?? lack("Unsafe"))[keys[Number(offset)]] = value;
    else viewOf(object)[`set${viewed ?? lack("Unsafe")}`](Number(offset), value, true);
  };
  const exchange = (_: unknown, object: Instance, offset: bigint, old: unknown, value: never) => {
    const found = get(_, object, offset);
    if (found === old) put(_, object, offset, value);
    return found;
  };
  const swap = (...values: Parameters<typeof exchange>) =>
    Number(exchange(...values) === values[3]);
  return Object.entries({
    [`get${kind} get${kind}Volatile`]: get,
    [`put${kind} put${kind}Volatile`]: put,
    [`compareAndExchange${kind}`]: exchange,
    [`compareAndSet${kind}`]: swap,
  });
}

export const unsafe: Natives = {
  "jdk/internal/util/ArraysSupport": { vectorizedMismatch: mismatch },
  "jdk/internal/misc/Unsafe": {
    ...Object.fromEntries(Object.entries(KINDS).flatMap(accessors)),
    "storeFence loadFence fullFence": nothing,
    arrayBaseOffset0: no,
    arrayIndexScale0: (_: unknown, array: JavaObject) => bytesOf(mirrored(array).name.slice(1)),
    objectFieldOffset0: (_: unknown, { clazz, name }: Record<string, JavaObject>) =>
      offsetOf(clazz, name),
    objectFieldOffset1: (_: unknown, mirror: JavaObject, name: JavaObject) =>
      offsetOf(mirror, name),
    ensureClassInitialized0: (_: unknown, mirror: JavaObject) => void initialize(mirrored(mirror)),
    shouldBeInitialized0: (_: unknown, mirror: JavaObject) => Number(!mirrored(mirror).isReady),
    copyMemory0: (
      _: unknown,
      from: Nullable,
      start: bigint,
      to: Nullable,
      at: bigint,
      size: bigint,
    ) => bytesAt(to, at, size).set(bytesAt(from, start, size)),
  },
};
