// The library's native methods, and the few others that are replaced or refused.
import { Flag } from "../classfile/class-file";
import type { Method } from "../vm/method";
import { lack } from "../vm/stops";
import type { Body } from "../vm/values";

/**
 * By class, and then by method. A key may list several methods; one with no descriptor stands for
 * all of that name. A boolean is 0 or 1, and a receiver is the first argument.
 */
export type Natives = Record<string, Record<string, (...values: never[]) => unknown>>;

/** These need parts of a JVM that are not here, and would fail in ways that look like the user's. */
const REFUSED = new RegExp(
  `^(${[
    "java/lang/(invoke/|ClassLoader$|Module|Process|SecurityManager|StackWalker|ref/Cleaner)",
    "java/lang/reflect/Proxy",
    "java/util/(ServiceLoader|Timer$|concurrent/(ForkJoin|CompletableFuture|.*Executor$))",
    "java/io/(Object(In|Out)putStream|RandomAccessFile)",
    "java/nio/file/FileSystems",
  ].join("|")})`,
);
const SETS_UP_NATIVES = /^(registerNatives|initIDs|initNative)$/;
const replacements = new Map<string, Body>();

export const nothing = (): void => {};
export const no = (): number => 0;
export const yes = (): number => 1;
export const none = (): null => null;

export function register(natives: Natives): void {
  for (const [owner, methods] of Object.entries(natives)) {
    for (const [names, body] of Object.entries(methods)) {
      for (const name of names.split(" ")) replacements.set(`${owner}.${name}`, body as Body);
    }
  }
}

/** Undefined if its bytecode is to run. */
export function replacementFor(method: Method): Body | undefined {
  const { owner, name, signature, flags } = method;
  const found =
    replacements.get(`${owner.name}.${signature}`) ?? replacements.get(`${owner.name}.${name}`);
  if (found) return found;
  if (flags & Flag.native && SETS_UP_NATIVES.test(name)) return nothing;
  if (flags & Flag.native || REFUSED.test(owner.name)) return () => lack(String(method));
}
