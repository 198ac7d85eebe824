// Finds the recursion in the user's classes, among the calls whose targets are certain.
import { type Instruction, decode } from "../classfile/bytecode";
import { Recursion } from "../vm/deep";
import { classPath, load } from "../vm/loader";
import type { Method } from "../vm/method";

const callees = new WeakMap<Method, Method[]>();
const recursions = new WeakMap<Method, Recursion>();

/** The user's method that this instruction calls, unless another might override it. */
function certainTarget(caller: Method, { name, operand }: Instruction): Method | undefined {
  if (!caller.owner.file || !name.startsWith("invoke") || name === "invokedynamic") return;
  const reference = caller.owner.file.pool.reference(operand);
  if (!classPath.users.has(reference.owner)) return;
  const target = load(reference.owner).resolve(reference.name + reference.descriptor);
  if (!target?.owner.isUsers || !target.code) return;
  if (!target.isVirtual || name === "invokespecial") return target;
  const heirs = [...classPath.users.keys()]
    .map(load)
    .filter((one) => one.isSubtypeOf(target.owner));
  return heirs.every((heir) => heir.select(target.signature) === target) ? target : undefined;
}

function calleesOf(method: Method): Method[] {
  const instructions = () => (method.code ? decode(method.code.bytes) : []);
  const found =
    callees.get(method) ?? instructions().flatMap((one) => certainTarget(method, one) ?? []);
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
export function leadsBack(caller: Method, instruction: Instruction): boolean {
  const target = caller.owner.isUsers ? certainTarget(caller, instruction) : undefined;
  return target !== undefined && reaches(target, caller);
}
