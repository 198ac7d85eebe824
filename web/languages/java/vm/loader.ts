// Finds types by name: the JDK's, which stay loaded, and the user's, which come and go.
import { ClassFile, Flag } from "../classfile/class-file";
import { PRIMITIVES, dotted, isPrimitive } from "../classfile/descriptors";
import type { Library } from "../classfile/library";
import { lack } from "./stops";
import { Type } from "./type";

const FINAL = Flag.public | Flag.final | Flag.abstract;
const loaded = new Map<string, Type>();
const primitives = new Map<string, Type>();

export const classPath = {
  library: undefined as unknown as Library,
  users: new Map<string, Uint8Array>(),
};

export function replaceUsersClasses(files: Map<string, Uint8Array>): void {
  for (const name of classPath.users.keys()) loaded.delete(name);
  classPath.users = files;
}

export const usersTypes = (): Type[] =>
  [...classPath.users.keys()].flatMap((name) => loaded.get(name) ?? []);

/** `name` is that of a class, or the descriptor of an array. */
export function load(name: string): Type {
  if (name[0] === "[") return typeFor(name);
  return loaded.get(name) ?? define(name);
}

export function typeFor(descriptor: string): Type {
  if (descriptor[0] === "[") return arrayOf(typeFor(descriptor.slice(1)));
  if (!isPrimitive(descriptor)) return load(descriptor.slice(1, -1));
  const { name } = PRIMITIVES[descriptor];
  const type = primitives.get(name) ?? new Type({ name, descriptor, flags: FINAL });
  primitives.set(name, type);
  return type;
}

export function arrayOf(element: Type): Type {
  return (element.array ??= new Type({
    name: `[${element.descriptor}`,
    descriptor: `[${element.descriptor}`,
    flags: FINAL,
    parent: load("java/lang/Object"),
    interfaces: ["java/lang/Cloneable", "java/io/Serializable"].map(load),
    element,
  }));
}

function define(name: string): Type {
  const own = classPath.library.read(name);
  const file = new ClassFile(own ?? classPath.users.get(name) ?? lack(dotted(name)));
  const type = new Type({
    name,
    flags: file.flags,
    parent: file.parent === undefined ? undefined : load(file.parent),
    interfaces: file.interfaces.map(load),
    file,
    isUsers: !own,
  });
  loaded.set(name, type);
  return type;
}
