// Which of the user's methods a call may run.
import { type Instruction, decode } from "../classfile/bytecode";
import type { Reference } from "../classfile/pool";
import { classPath, load } from "../vm/loader";
import type { Method } from "../vm/method";
import type { Type } from "../vm/type";

export interface Targets {
  methods: Method[];
  /** There is just one, whatever the receiver is. */
  isCertain: boolean;
}

const NONE: Targets = { methods: [], isCertain: false };
const lambdas = new WeakMap<Type, { name: string; body: Method }[]>();

export const instructionsOf = ({ code }: Method): Instruction[] => (code ? decode(code.bytes) : []);

const isUsers = (method?: Method): method is Method =>
  Boolean(method?.owner.isUsers && method.code);

/** It loads nothing of the library, where a class that is missing would end the run. */
const resolve = ({ owner, name, descriptor }: Reference): Method | undefined =>
  classPath.users.has(owner) ? load(owner).resolve(name + descriptor) : undefined;

/** Each with the name of the method that it implements. */
function lambdasIn(type: Type): { name: string; body: Method }[] {
  const { file, methods } = type;
  const find = ({ name, operand }: Instruction) => {
    if (name !== "invokedynamic" || !file) return [];
    const { pool, bootstraps } = file;
    const { handle, values } = bootstraps[pool.entry(operand).u2()];
    if (pool.handle(handle).target.owner !== "java/lang/invoke/LambdaMetafactory") return [];
    const body = resolve(pool.handle(values[1]).target);
    return isUsers(body) ? [{ name: pool.nameAndDescriptor(operand).name, body }] : [];
  };
  const found = lambdas.get(type) ?? [...methods.values()].flatMap(instructionsOf).flatMap(find);
  lambdas.set(type, found);
  return found;
}

export function targetsOf({ owner }: Method, { name, operand }: Instruction): Targets {
  if (!owner.isUsers || !owner.file || !/^invoke(?!dynamic)/.test(name)) return NONE;
  const reference = owner.file.pool.reference(operand);
  const named = resolve(reference);
  if (name === "invokestatic" || name === "invokespecial" || named?.isVirtual === false) {
    return isUsers(named) ? { methods: [named], isCertain: true } : NONE;
  }
  const types = [...classPath.users.keys()].map(load);
  const selected = types
    .filter(({ supertypes }) => [...supertypes].some((type) => type.name === reference.owner))
    .map((heir) => heir.select(reference.name + reference.descriptor));
  if (isUsers(named) && selected.every((method) => method === named)) {
    return { methods: [named], isCertain: true };
  }
  const bodies = (name === "invokeinterface" ? types.flatMap(lambdasIn) : [])
    .filter((lambda) => lambda.name === reference.name)
    .map(({ body }) => body);
  return { methods: [...selected.filter(isUsers), ...bodies], isCertain: false };
}
