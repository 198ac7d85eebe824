// Java's values in JavaScript. A long is a bigint, and every other primitive is a number.
import type { Type } from "./type";

/** Its fields go by their own names. Its prototype holds `$type`, and remembers look-ups. */
export interface JavaObject {
  $type: Type;
  /** 0 until it is asked for. */
  $hash: number;
  /** The last census that counted it. */
  $census: number;
  [field: string]: unknown;
}

export type ObjectArray = Nullable[] & { $type: Type; $census: number };
export type PrimitiveArray = InstanceType<(typeof ARRAY_KINDS)[keyof typeof ARRAY_KINDS]>;
export type JavaArray = ObjectArray | PrimitiveArray;
export type Instance = JavaObject | JavaArray;
export type Nullable = Instance | null;

/** The body of a method. The receiver, if there is one, is its first argument. */
export type Body = (...values: unknown[]) => unknown;

/** By the descriptor of the element. */
export const ARRAY_KINDS = {
  Z: Uint8Array,
  B: Int8Array,
  C: Uint16Array,
  S: Int16Array,
  I: Int32Array,
  J: BigInt64Array,
  F: Float32Array,
  D: Float64Array,
};
