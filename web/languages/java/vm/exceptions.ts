// A Java exception is thrown as it is: the object itself, and no JavaScript error around it.
import { STRING } from "../classfile/descriptors";
import { construct } from "./objects";
import { lack } from "./stops";
import { optionalToJava } from "./strings";
import { innermostFrame } from "./traces";
import type { JavaObject } from "./values";

const NULL_POINTER = "java/lang/NullPointerException";
/** Elsewhere in the library, a null may be something that a real JVM would have set up. */
const MEETS_USERS_NULLS = /^java\/(util\/|math\/|text\/|awt\/|(io|lang)\/[^/]+$)/;

export function fail(name: string, message?: string): never {
  throw construct(name, `(${STRING})V`, optionalToJava(message));
}

export function nonNull<Value>(value: Value | null): Value {
  return value ?? fail(NULL_POINTER);
}

export const isThrowable = (fault: unknown): fault is JavaObject =>
  typeof fault === "object" && fault !== null && "$type" in fault;

/**
 * What a `catch` of Java sees. Translated code does not test for null, but lets the browser throw.
 * Any other fault is not the program's, and is thrown on.
 */
export function asThrowable(fault: unknown): JavaObject {
  if (isThrowable(fault)) return fault;
  if (!(fault instanceof TypeError && /\bnull\b/.test(fault.message))) throw fault;
  const method = innermostFrame(fault)?.method;
  if (!method) throw fault;
  if (!method.owner.isUsers && !MEETS_USERS_NULLS.test(method.owner.name)) lack(String(method));
  return Object.assign(construct(NULL_POINTER), { backtrace: fault });
}
