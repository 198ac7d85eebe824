// What a program asks of its process: threads, clocks, its environment and its end.
import { STRING } from "../classfile/descriptors";
import { fail, nonNull } from "../vm/exceptions";
import { heap } from "../vm/heap";
import { running } from "../vm/process";
import { staticsOf } from "../vm/statics";
import { Exit, lack } from "../vm/stops";
import { fromJava, optionalToJava } from "../vm/strings";
import type { JavaObject } from "../vm/values";
import { type Natives, no, none, nothing, yes } from "./registry";

/** A sleep takes no time here, so a long one would hide a time-out. */
const MOST_MILLISECONDS_ASLEEP = 1000;

const milliseconds = (): number => performance.timeOrigin + performance.now() + running().slept;
const nanoseconds = (): bigint => BigInt(Math.round(milliseconds() * 1e3)) * 1000n;
const setting = (name: string) => (stream: JavaObject) =>
  void (staticsOf("java/lang/System")[name] = stream);

function sleep(duration: bigint): void {
  const { threads } = running();
  if (duration < 0n) fail("java/lang/IllegalArgumentException", "timeout value is negative");
  if (threads.current.interrupted) lack("Thread.interrupt");
  if ((running().slept += Number(duration)) > MOST_MILLISECONDS_ASLEEP) lack("Thread.sleep");
  threads.sleep();
}

export const system: Natives = {
  "java/lang/System": {
    console: none,
    setIn0: setting("in"),
    setOut0: setting("out"),
    setErr0: setting("err"),
    currentTimeMillis: () => BigInt(Math.floor(milliseconds())),
    nanoTime: nanoseconds,
    [`getenv(${STRING})${STRING}`]: (name: JavaObject) =>
      optionalToJava(
        new Map(Object.entries(running().job.environment)).get(fromJava(nonNull(name))),
      ),
  },
  "java/lang/Runtime": {
    exit: (_: unknown, code: number) => running().exit(code),
    halt(_: unknown, code: number) {
      throw new Exit(code);
    },
    addShutdownHook: (_: unknown, hook: JavaObject) => void running().hooks.add(nonNull(hook)),
    removeShutdownHook: (_: unknown, hook: JavaObject) => Number(running().hooks.delete(hook)),
    availableProcessors: yes,
    gc: nothing,
    "maxMemory totalMemory": () => BigInt(heap.limit),
    freeMemory: () => BigInt(Math.max(0, heap.room)),
  },
  "java/lang/Thread": {
    currentThread: () => running().threads.current,
    start0: (thread: JavaObject) => running().threads.start(thread),
    isAlive: (thread: JavaObject) => Number(running().threads.outlivesItsTurn(thread)),
    "join(J)V": (thread: JavaObject) =>
      void (running().threads.outlivesItsTurn(thread) && lack("Thread.join")),
    "sleep(J)V": sleep,
    "yield onSpinWait": () => void running().threads.giveWay(),
    "setPriority0 setNativeName interrupt0 clearInterruptEvent": nothing,
  },
  // Both may return early by their contracts, so a caller tests again what it waits for.
  "java/lang/Object": { "wait(J)V": () => running().threads.block(), "notify notifyAll": nothing },
  "jdk/internal/misc/Unsafe": { park: () => running().threads.block(), unpark: nothing },
  "jdk/internal/misc/VM": {
    "initialize initializeOSEnvironment": nothing,
    getNanoTimeAdjustment: (seconds: bigint) => nanoseconds() - seconds * 1_000_000_000n,
  },
  "jdk/internal/misc/CDS": {
    "isDumpingClassList0 isDumpingArchive0 isSharingEnabled0": no,
    initializeFromArchive: nothing,
    getRandomSeedForDumping: () => 0n,
  },
  "java/lang/Terminator": { setup: nothing },
};
