// Finds the recursion in the user's classes. One that goes through the library is not seen.
import type { Instruction } from "../classfile/bytecode";
import { Recursion } from "../vm/deep";
import type { Method } from "../vm/method";
import { remember, selectorOf, typeOf } from "../vm/objects";
import type { Body, Instance } from "../vm/values";
import { instructionsOf, targetsOf } from "./targets";

const callees = new WeakMap<Method, Method[]>();
const recursions = new WeakMap<Method, Recursion>();

function calleesOf(method: Method): Method[] {
  const found =
    callees.get(method) ?? instructionsOf(method).flatMap((one) => targetsOf(method, one).methods);
  callees.set(method, found);
  return found;
}

function reaches(from: Method, to: Method): boolean {
  const reached = new Set(calleesOf(from));
  for (const method of reached) for (const callee of calleesOf(method)) reached.add(callee);
  return reached.has(to);
}

export const isRecursive = (method: Method): boolean =>
  method.owner.isUsers && reaches(method, method);

export function recursionOf(method: Method): Recursion {
  if (!recursions.has(method)) recursions.set(method, new Recursion(method));
  return recursions.get(method) as Recursion;
}

/** Whether this call can lead back to its caller. */
export const leadsBack = (caller: Method, instruction: Instruction): boolean =>
  targetsOf(caller, instruction).methods.some((target) => reaches(target, caller));

export const deepSelectorOf = (signature: string): string => selectorOf(`deep ${signature}`);

/** What a virtual call that may lead back runs on this object. It takes the depth last. */
export function selectDeep(object: Instance, signature: string): Body {
  const type = typeOf(object);
  const method = type.select(signature) as Method;
  const plain: Body = (...values) => {
    const result = method.link()(...values.slice(0, -1));
    return result === undefined ? 0 : result;
  };
  const body = isRecursive(method) ? recursionOf(method).link() : (method.deepBody ?? plain);
  return remember(type, deepSelectorOf(signature), body);
}
