// The static set-up of a class, in the order that section 5.5 of the specification gives.
import { Flag } from "../classfile/class-file";
import { dotted } from "../classfile/descriptors";
import { Tag } from "../classfile/pool";
import { asThrowable, fail } from "./exceptions";
import { load } from "./loader";
import { construct, isInstance } from "./objects";
import { lack } from "./stops";
import { intern } from "./strings";
import type { Type } from "./type";

export function initialize(type: Type): Type {
  if (type.isReady) return type;
  if (type.hasFailed) {
    fail("java/lang/NoClassDefFoundError", `Could not initialize class ${dotted(type.name)}`);
  }
  type.isReady = true;
  try {
    setConstants(type);
    if (type.parent && !type.isInterface) {
      initialize(type.parent);
      type.interfaces.forEach(initializeDefaults);
    }
    type.methods.get("<clinit>()V")?.link()();
    return type;
  } catch (fault) {
    type.isReady = false;
    type.hasFailed = type.isUsers;
    const thrown = asThrowable(fault);
    if (!type.isUsers) lack(dotted(type.name)); // on a real JVM, the library's set-up never fails
    if (isInstance(thrown, load("java/lang/Error"))) throw thrown;
    throw construct("java/lang/ExceptionInInitializerError", "(Ljava/lang/Throwable;)V", thrown);
  }
}

/** As before its first use. Its translated code stays, and so does the browser's work on that. */
export function reset(type: Type): void {
  type.isReady = type.hasFailed = false;
  Object.assign(type.statics, type.blankStatics());
  if (type.mirror) Object.assign(type.mirror, { enumConstants: null, enumConstantDirectory: null });
}

export const staticsOf = (name: string): Record<string, unknown> => initialize(load(name)).statics;

function initializeDefaults(type: Type): void {
  type.interfaces.forEach(initializeDefaults);
  const methods = [...type.methods.values()];
  if (methods.some(({ flags }) => !(flags & (Flag.abstract | Flag.static)))) initialize(type);
}

function setConstants({ file, fields, statics }: Type): void {
  for (const { flags, key, attributesAt } of fields) {
    const index = flags & Flag.static && file?.attribute("ConstantValue", attributesAt)?.u2();
    if (!file || !index) continue;
    const { pool } = file;
    statics[key] = pool.tag(index) === Tag.string ? intern(pool.name(index)) : pool.number(index);
  }
}
