// Makes objects, and finds their types and methods.
import { dotted, zeroOf } from "../classfile/descriptors";
import { Scope, literal } from "../translate/scope";
import { fail } from "./exceptions";
import { heap, sizeOf } from "./heap";
import { load } from "./loader";
import { initialize } from "./statics";
import { lack } from "./stops";
import type { Type } from "./type";
import { ARRAY_KINDS, type Body, type Instance, type JavaObject, type Nullable } from "./values";

/** Each class has a constructor of its own, so that the browser gives its objects one shape. */
export function makerOf(type: Type): new () => JavaObject {
  if (type.maker) return type.maker;
  const scope = new Scope();
  const fields = type.instanceFields.map(
    ({ key, descriptor }) => `this.${key}=${literal(zeroOf(descriptor))};`,
  );
  const counting = `${scope.hold(heap)}.room-=${sizeOf(type)};`;
  const maker = scope.evaluate(
    `function(){${counting}this.$hash=this.$census=0;${fields.join("")}}`,
  );
  maker.prototype = Object.create(null, { $type: { value: type } });
  return (type.maker = maker as unknown as new () => JavaObject);
}

/** With no constructor run. */
export const allocate = (name: string): JavaObject => new (makerOf(load(name)))();

export function construct(name: string, descriptor = "()V", ...values: unknown[]): JavaObject {
  const object = allocate(name);
  callDirect(name, `<init>${descriptor}`, object, ...values);
  return object;
}

/** A static method, a private one or a constructor. */
export function callDirect(owner: string, signature: string, ...values: unknown[]): unknown {
  const method = initialize(load(owner)).resolve(signature) ?? lack(dotted(owner + signature));
  return method.link()(...values);
}

export const call = (object: Instance, signature: string, ...values: unknown[]): unknown =>
  select(object, signature)(object, ...values);

const primitiveArrays = new Map<unknown, Type>();

export function typeOf(object: Instance): Type {
  if (!ArrayBuffer.isView(object)) return object.$type;
  if (primitiveArrays.size === 0) {
    for (const [key, kind] of Object.entries(ARRAY_KINDS))
      primitiveArrays.set(kind, load(`[${key}`));
  }
  return primitiveArrays.get(object.constructor) as Type;
}

const selectors = new Map<string, string>();

/** The property under which a prototype remembers its method of this signature. */
export function selectorOf(signature: string): string {
  if (!selectors.has(signature)) selectors.set(signature, `$method${selectors.size}`);
  return selectors.get(signature) as string;
}

export function select(object: Instance, signature: string): Body {
  const type = typeOf(object);
  const method = type.select(signature) ?? lack(dotted(`${type.name}.${signature}`));
  return remember(type, selectorOf(signature), method.link());
}

/** The property under which a prototype remembers whether it is of this type. */
export const badgeOf = (type: Type): string => `$is${type.id}`;

export function isInstance(object: Instance, wanted: Type): boolean {
  const type = typeOf(object);
  return remember(type, badgeOf(wanted), type.isSubtypeOf(wanted));
}

export function failCast(object: Instance, wanted: Type): never {
  const [from, to] = [typeOf(object), wanted].map(({ name }) => dotted(name));
  fail("java/lang/ClassCastException", `class ${from} cannot be cast to class ${to}`);
}

/** Arrays have the browser's prototypes, which are left alone. */
export function remember<Value>(type: Type, key: string, value: Value): Value {
  if (type.maker) type.maker.prototype[key] = value;
  return value;
}

/** The `Class` object. */
export function mirrorOf(type: Type): JavaObject {
  const componentType = type.element ? mirrorOf(type.element) : null;
  return (type.mirror ??= Object.assign(allocate("java/lang/Class"), {
    $mirrored: type,
    componentType,
  }));
}

export const mirrored = (mirror: JavaObject): Type => mirror.$mirrored as Type;

const arrayHashes = new WeakMap<Instance, number>();
let lastHash = 1;

/** So that a deal which is run again gets the same order from a hash table. */
export function restartHashes(): void {
  lastHash = 1;
}

export function identityHash(object: Nullable): number {
  const next = () => (lastHash = (Math.imul(lastHash, 1664525) + 1013904223) | 0) >>> 2;
  if (object === null) return 0;
  if ("$hash" in object) return (object.$hash ||= next());
  if (!arrayHashes.has(object)) arrayHashes.set(object, next());
  return arrayHashes.get(object) as number;
}
