// Objects, strings, numbers and exceptions.
import { STRING, dotted } from "../classfile/descriptors";
import { arrayFrom, cloneArray, copy } from "../vm/arrays";
import { fail, nonNull } from "../vm/exceptions";
import { load } from "../vm/loader";
import { construct, identityHash, isInstance, makerOf, mirrorOf, typeOf } from "../vm/objects";
import { fromJava, intern, optionalToJava } from "../vm/strings";
import { type Frame, framesOf, lineOf } from "../vm/traces";
import type { Instance, JavaObject, Nullable } from "../vm/values";
import { type Natives, no, none, nothing, yes } from "./registry";

const bits = new DataView(new ArrayBuffer(8));
const STRICT_MATH = [
  "sin",
  "cos",
  "tan",
  "asin",
  "acos",
  "atan",
  "atan2",
  "log",
  "log10",
  "log1p",
  "sqrt",
  "sinh",
  "cosh",
  "tanh",
  "expm1",
] as const;

function clone(object: Instance): Instance {
  if (!("$hash" in object)) return cloneArray(object);
  const type = object.$type;
  if (!isInstance(object, load("java/lang/Cloneable"))) {
    fail("java/lang/CloneNotSupportedException", dotted(type.name));
  }
  return Object.assign(new (makerOf(type))(), object, { $hash: 0 });
}

function traceElement(frame: Frame): JavaObject {
  const { owner, name } = frame.method;
  const module = owner.name.startsWith("java/") ? "java.base" : undefined;
  const texts = [undefined, module, undefined, dotted(owner.name), name, owner.file?.sourceName];
  const values = [...texts.map(optionalToJava), lineOf(frame)];
  return construct("java/lang/StackTraceElement", `(${STRING.repeat(6)}I)V`, ...values);
}

/** It starts where the exception was made, so its own constructors are left out. */
function traceOf(thrown: JavaObject): Instance {
  const frames = thrown.backtrace ? framesOf(thrown.backtrace as Error) : [];
  const isOwn = ({ method }: Frame) =>
    thrown.$type.supertypes.has(method.owner) && /^(<init>|fillInStackTrace)$/.test(method.name);
  while (frames.length > 0 && isOwn(frames[0])) frames.shift();
  return arrayFrom("java/lang/StackTraceElement", frames.map(traceElement));
}

export const lang: Natives = {
  "java/lang/Object": {
    getClass: (object: Instance) => mirrorOf(typeOf(object)),
    hashCode: identityHash,
    clone,
  },
  "java/lang/System": { identityHashCode: identityHash, arraycopy: copy },
  "java/lang/String": { intern: (string: JavaObject) => intern(fromJava(string), string) },
  "java/lang/StringUTF16": { isBigEndian: no },
  "java/lang/Float": {
    floatToRawIntBits: (value: number) => (bits.setFloat32(0, value), bits.getInt32(0)),
    intBitsToFloat: (value: number) => (bits.setInt32(0, value), bits.getFloat32(0)),
  },
  "java/lang/Double": {
    doubleToRawLongBits: (value: number) => (bits.setFloat64(0, value), bits.getBigInt64(0)),
    longBitsToDouble: (value: bigint) => (bits.setBigInt64(0, value), bits.getFloat64(0)),
  },
  "java/lang/StrictMath": {
    ...Object.fromEntries(STRICT_MATH.map((name) => [name, Math[name]])),
    floor: Math.floor,
    ceil: Math.ceil,
  },
  "java/lang/Throwable": {
    "fillInStackTrace(I)Ljava/lang/Throwable;"(thrown: JavaObject) {
      thrown.backtrace = new Error();
      return thrown;
    },
  },
  "java/lang/StackTraceElement": {
    "of(Ljava/lang/Throwable;I)[Ljava/lang/StackTraceElement;": traceOf,
  },
  "java/lang/NullPointerException": { getExtendedNPEMessage: none },
  // Nothing that a reference holds is ever collected.
  "java/lang/ref/Reference": {
    "<clinit>": nothing,
    refersTo0: (reference: JavaObject, object: Nullable) => Number(reference.referent === object),
    clear0: (reference: JavaObject) => void (reference.referent = null),
  },
  "java/security/AccessController": {
    "getStackAccessControlContext getInheritedAccessControlContext": none,
    ensureMaterializedForStackWalk: nothing,
  },
  "java/util/concurrent/atomic/AtomicLong": { VMSupportsCS8: yes },
  "java/util/Arrays": {
    "fill([II)V fill([JJ)V fill([ZZ)V": (array: Int32Array, value: number) =>
      void nonNull(array).fill(value),
  },
};
