// `Class`, and as much of reflection as the library and the harness use.
import { Flag } from "../classfile/class-file";
import {
  PRIMITIVES,
  STRING,
  dotted,
  isPrimitive,
  partsOf,
  slashed,
} from "../classfile/descriptors";
import { arrayFrom, newArray, newTable } from "../vm/arrays";
import { asThrowable, fail, nonNull } from "../vm/exceptions";
import { arrayOf, classPath, load, typeFor } from "../vm/loader";
import type { Method } from "../vm/method";
import { allocate, callDirect, construct, isInstance, makerOf } from "../vm/objects";
import { mirrorOf, mirrored, select } from "../vm/objects";
import { initialize } from "../vm/statics";
import { lack } from "../vm/stops";
import { fromJava, intern, optionalToJava, toJava } from "../vm/strings";
import type { Type } from "../vm/type";
import type { Instance, JavaArray, JavaObject, Nullable, ObjectArray } from "../vm/values";
import { type Natives, no, none, nothing, yes } from "./registry";

const CLASS = "Ljava/lang/Class;";
const mirrors = (types: Type[]): ObjectArray => arrayFrom("java/lang/Class", types.map(mirrorOf));
const optionalMirror = (type?: Type): Nullable => (type ? mirrorOf(type) : null);
const asking =
  (answer: (type: Type) => unknown) =>
  (mirror: JavaObject): unknown =>
    answer(mirrored(mirror));

function forName(string: JavaObject, initializes: number): JavaObject {
  const name = slashed(fromJava(nonNull(string)));
  if (name[0] !== "[" && !classPath.users.has(name) && !classPath.library.read(name)) {
    lack(dotted(name)); // a whole JDK may have it
  }
  return mirrorOf(initializes ? initialize(load(name)) : load(name));
}

function enclosingMethod({ file }: Type): Nullable {
  const index = file?.attribute("EnclosingMethod")?.u2();
  if (!file || !index) return null;
  return arrayFrom("java/lang/Object", [mirrorOf(load(file.pool.name(index))), null, null]);
}

/** The slot of each is its place among the methods of its class. */
function declared(kind: "Method" | "Constructor") {
  const name = `java/lang/reflect/${kind}`;
  return (mirror: JavaObject, publicOnly: number): ObjectArray => {
    const made = [...mirrored(mirror).methods.values()].flatMap((method, slot) => {
      const isWanted = kind === "Method" ? method.name[0] !== "<" : method.name === "<init>";
      if (!isWanted || (publicOnly && !(method.flags & Flag.public))) return [];
      const { parameters, result } = partsOf(method.descriptor);
      const types = mirrors(parameters.map(typeFor));
      const rest = [mirrors([]), method.flags, slot, null, null, null];
      const ending = `[${CLASS}II${STRING}[B[B`;
      if (kind === "Constructor") {
        return construct(name, `(${CLASS}[${CLASS}${ending})V`, mirror, types, ...rest);
      }
      const values = [mirror, intern(method.name), types, mirrorOf(typeFor(result)), ...rest, null];
      return construct(name, `(${CLASS}${STRING}[${CLASS}${CLASS}${ending}[B)V`, ...values);
    });
    return arrayFrom(name, made);
  };
}

const methodOf = ({ clazz, slot }: JavaObject): Method =>
  [...initialize(mirrored(clazz as JavaObject)).methods.values()][slot as number];

function invoke(method: Method, receiver: Nullable, given: ObjectArray | null): unknown {
  const { parameters, result } = partsOf(method.descriptor);
  const values = parameters.map((type, index) => {
    const value = given?.[index] as JavaObject;
    if (!isPrimitive(type)) return value;
    return value?.$type.name === PRIMITIVES[type].box ? value.value : lack("Method.invoke");
  });
  if ((given?.length ?? 0) !== values.length) lack("Method.invoke");
  if (!method.isStatic) values.unshift(nonNull(receiver));
  const body = method.isVirtual ? select(receiver as Instance, method.signature) : method.link();
  let value;
  try {
    value = body(...values);
  } catch (fault) {
    const wrapper = "java/lang/reflect/InvocationTargetException";
    throw construct(wrapper, "(Ljava/lang/Throwable;)V", asThrowable(fault));
  }
  if (!isPrimitive(result)) return value;
  const { box } = PRIMITIVES[result];
  return result === "V" ? null : callDirect(box, `valueOf(${result})L${box};`, value);
}

export const reflection: Natives = {
  "java/lang/Class": {
    forName0: forName,
    getPrimitiveClass(string: JavaObject) {
      const isMeant = (descriptor: string) => PRIMITIVES[descriptor].name === fromJava(string);
      return mirrorOf(typeFor(Object.keys(PRIMITIVES).find(isMeant) as string));
    },
    isInstance: (mirror: JavaObject, object: Nullable) =>
      Number(object !== null && isInstance(object, mirrored(mirror))),
    isAssignableFrom: (mirror: JavaObject, other: JavaObject) =>
      Number(mirrored(nonNull(other)).isSubtypeOf(mirrored(mirror))),
    isArray: asking((type) => Number(type.element !== undefined)),
    isPrimitive: asking((type) => Number(isPrimitive(type.descriptor))),
    isInterface: asking((type) => Number(type.isInterface)),
    isRecord0: asking((type) => Number(type.file?.attribute("Record") !== undefined)),
    "isHidden desiredAssertionStatus": no,
    initClassName: (mirror: JavaObject) => (mirror.name = intern(dotted(mirrored(mirror).name))),
    getModifiers: asking((type) => (type.file?.nesting ?? type).flags & ~Flag.super),
    getSuperclass: asking((type) => optionalMirror(type.isInterface ? undefined : type.parent)),
    getInterfaces0: asking((type) => mirrors(type.interfaces)),
    getSimpleBinaryName0: asking((type) => optionalToJava(type.file?.nesting?.simpleName)),
    getEnclosingMethod0: asking(enclosingMethod),
    getDeclaringClass0: asking(({ file }) => {
      const outer = file?.nesting?.outer;
      return outer ? mirrorOf(load(outer)) : null;
    }),
    getGenericSignature0: asking(({ file }) => {
      const index = file?.attribute("Signature")?.u2();
      return file && index ? toJava(file.pool.text(index)) : null;
    }),
    getClassLoader: asking((type) => (type.isUsers ? allocate("java/lang/ClassLoader") : null)),
    getModule: () => lack("Class.getModule"),
    getDeclaredMethods0: declared("Method"),
    getDeclaredConstructors0: declared("Constructor"),
    // Only for the library, which takes it straight to Unsafe.
    getDeclaredField: (clazz: JavaObject, name: JavaObject) =>
      mirrored(clazz).isUsers
        ? lack("Class.getDeclaredField")
        : Object.assign(allocate("java/lang/reflect/Field"), { clazz, name }),
  },
  "java/lang/ClassLoader": { "<clinit>": nothing, getClassLoader: none },
  "java/lang/reflect/AccessibleObject": { checkCanSetAccessible: yes },
  "java/lang/reflect/Field": { "checkAccess getFieldAccessor": () => lack("Field.get") },
  "java/lang/reflect/Method": {
    invoke: (method: JavaObject, receiver: Nullable, values: ObjectArray | null) =>
      invoke(methodOf(method), receiver, values),
  },
  "java/lang/reflect/Constructor": {
    newInstanceWithCaller(constructor: JavaObject, values: ObjectArray | null) {
      const method = methodOf(constructor);
      if (method.owner.flags & Flag.abstract) fail("java/lang/InstantiationException");
      const object = new (makerOf(method.owner))();
      invoke(method, object, values);
      return object;
    },
  },
  "java/lang/reflect/Array": {
    newArray: (element: JavaObject, length: number) =>
      newArray(arrayOf(mirrored(nonNull(element))), length),
    multiNewArray: (element: JavaObject, lengths: Int32Array) =>
      newTable([...lengths].reduce(arrayOf, mirrored(element)), [...lengths]),
    getLength: (array: JavaArray) => nonNull(array).length,
  },
  // The answer is used only for checks of access, and all is allowed here.
  "jdk/internal/reflect/Reflection": { getCallerClass: () => mirrorOf(load("java/lang/Object")) },
};
