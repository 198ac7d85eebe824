// One run of a Java program. The library stays loaded between runs, so what a program can change in
// it is set up anew for each.
import type { Job } from "../../../sandbox/protocol";
import { OBJECT, STRING } from "../classfile/descriptors";
import type { Disk } from "./disk";
import { limitHeap } from "./heap";
import { usersTypes } from "./loader";
import { call, callDirect, construct, restartHashes } from "./objects";
import { reset, staticsOf } from "./statics";
import { Exit } from "./stops";
import { interned, toJava } from "./strings";
import { Threads } from "./threads";
import type { JavaObject } from "./values";

export interface Settings {
  heapBytes: number;
  stackBytes: number;
  properties: Record<string, string>;
}

const SYSTEM = "java/lang/System";
const CHANGEABLE = [SYSTEM, "java/lang/Thread", "java/util/Locale"];
let pristine: Record<string, unknown>[] | undefined;
let current: Process;

export const running = (): Process => current;

export function putAll(map: JavaObject, texts: Record<string, string>): JavaObject {
  for (const [key, value] of Object.entries(texts)) {
    call(map, `put(${OBJECT}${OBJECT})${OBJECT}`, toJava(key), toJava(value));
  }
  return map;
}

export class Process {
  readonly job: Job;
  readonly threads: Threads;
  readonly hooks = new Set<JavaObject>();
  /** In milliseconds. */
  slept = 0;

  constructor(
    readonly disk: Disk,
    readonly settings: Settings,
  ) {
    this.job = disk.job;
    this.threads = new Threads(settings.stackBytes);
  }

  /** Gives the exit code. Throws Lacking, and the browser's own errors. */
  run(main: () => void): number {
    this.#setUp();
    try {
      return this.exit(this.threads.runMain(main) ? 0 : 1);
    } catch (stop) {
      if (stop instanceof Exit) return stop.code & 255;
      throw stop;
    } finally {
      usersTypes().forEach(reset);
    }
  }

  exit(code: number): never {
    for (const hook of this.hooks) {
      this.hooks.delete(hook);
      this.threads.start(hook);
      this.threads.outlivesItsTurn(hook);
    }
    throw new Exit(code);
  }

  #setUp(): void {
    // eslint-disable-next-line @typescript-eslint/no-this-alias -- natives have no other way to it
    current = this;
    limitHeap(this.settings.heapBytes);
    pristine?.forEach((statics, index) => Object.assign(staticsOf(CHANGEABLE[index]), statics));
    this.threads.setUpMain();
    if (!pristine) {
      callDirect(SYSTEM, "initPhase1()V");
      staticsOf("jdk/internal/misc/VM").initLevel = 4; // booted, though with no modules
      staticsOf("java/lang/reflect/AccessibleObject");
      pristine = CHANGEABLE.map((name) => ({ ...staticsOf(name) }));
    }
    const system = staticsOf(SYSTEM);
    const properties = call(system.props as JavaObject, `clone()${OBJECT}`) as JavaObject;
    system.props = putAll(properties, this.settings.properties);
    openStandardStreams(system);
    restartHashes();
    interned.clear();
  }
}

function openStandardStreams(system: Record<string, unknown>): void {
  ["in", "out", "err"].forEach((name, number) => {
    const descriptor = construct("java/io/FileDescriptor", "(I)V", number);
    staticsOf("java/io/FileDescriptor")[name] = descriptor;
    const kind = `java/io/File${name === "in" ? "In" : "Out"}putStream`;
    const stream = construct(kind, "(Ljava/io/FileDescriptor;)V", descriptor);
    system[name] =
      name === "in"
        ? construct("java/io/BufferedInputStream", "(Ljava/io/InputStream;)V", stream)
        : callDirect(
            SYSTEM,
            `newPrintStream(L${kind};${STRING})Ljava/io/PrintStream;`,
            stream,
            null,
          );
  });
}
