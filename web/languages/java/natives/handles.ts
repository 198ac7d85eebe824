// The handles of fields and array elements, through which the atomic classes work. Threads take
// turns, so each access is a plain one.
import { failIndex } from "../vm/arrays";
import { allocate, mirrored } from "../vm/objects";
import { initialize } from "../vm/statics";
import { lack } from "../vm/stops";
import { fromJava } from "../vm/strings";
import type { JavaArray, JavaObject } from "../vm/values";
import { type Natives, nothing } from "./registry";

type Holder = Record<string | number, unknown>;
/** From the value that is there and the operands, the value to leave and the result. */
type Access = (found: unknown, first: unknown, second: unknown) => [unknown, unknown];

const sum = (one: unknown, other: unknown): unknown =>
  typeof one === "bigint"
    ? BigInt.asIntN(64, one + (other as bigint))
    : ((one as number) + (other as number)) | 0;

/** By the method's name, without the order of memory that it asks for. */
const ACCESSES: Record<string, Access | undefined> = {
  get: (found) => [found, found],
  set: (_, value) => [value, undefined],
  getAndSet: (found, value) => [value, found],
  getAndAdd: (found, step) => [sum(found, step), found],
  compareAndExchange: (found, old, value) => [found === old ? value : found, found],
  compareAndSet: (found, old, value) => (found === old ? [value, 1] : [found, 0]),
};

/** What a call of this method of VarHandle does. */
export function accessThrough(name: string): unknown {
  const plain = name.replace(/Volatile|Acquire|Release|Opaque|Plain/, "").replace("weakC", "c");
  const access = ACCESSES[plain] ?? lack(`VarHandle.${name}`);
  return (handle: JavaObject, holder: Holder & JavaArray, ...operands: unknown[]): unknown => {
    const key = (handle.$key ?? operands.shift()) as string | number;
    if (typeof key === "number" && key >>> 0 >= holder.length) failIndex(holder, key);
    const [left, result] = access(holder[key], operands[0], operands[1]);
    (holder as Holder)[key] = left;
    return result;
  };
}

export const handles: Natives = {
  "java/lang/invoke/VarHandle": {
    "<clinit> fullFence acquireFence releaseFence storeStoreFence": nothing,
  },
  "java/lang/invoke/MethodHandles": {
    "<clinit>": nothing,
    lookup: () => allocate("java/lang/invoke/MethodHandles$Lookup"),
    arrayElementVarHandle: () => allocate("java/lang/invoke/VarHandle"),
  },
  "java/lang/invoke/MethodHandles$Lookup": {
    ensureInitialized: (_: unknown, mirror: JavaObject) => (initialize(mirrored(mirror)), mirror),
    findVarHandle(_: unknown, mirror: JavaObject, name: JavaObject) {
      const { key } = mirrored(mirror).field(fromJava(name)) ?? lack("VarHandle");
      return Object.assign(allocate("java/lang/invoke/VarHandle"), { $key: key });
    },
  },
};
