// Threads take turns. One that is started waits until another joins it, sleeps or ends, and then
// runs to its end. A program that needs two to advance together is not judged.
import { STRING } from "../classfile/descriptors";
import { stack } from "./deep";
import { asThrowable } from "./exceptions";
import { allocate, call, callDirect, construct } from "./objects";
import { lack } from "./stops";
import { toJava } from "./strings";
import type { JavaObject } from "./values";

const THREAD = "java/lang/Thread";
const NORMAL_PRIORITY = 5;
/** HotSpot's values of `threadStatus`. */
const Status = { runnable: 5, terminated: 2 };

export class Threads {
  current = allocate(THREAD);
  readonly #waiting = new Set<JavaObject>();
  readonly #main = this.current;
  #hasSleeper = false;

  /** `stackBytes` is the size of a thread's stack, unless it asks for its own. */
  constructor(readonly stackBytes: number) {}

  /** Apart from the constructor, since it asks which thread is running. */
  setUpMain(): void {
    this.#main.priority = NORMAL_PRIORITY;
    const signature = `<init>(Ljava/lang/ThreadGroup;${STRING})V`;
    callDirect(THREAD, signature, this.#main, construct("java/lang/ThreadGroup"), toJava("main"));
    this.#main.threadStatus = Status.runnable;
  }

  /** Gives false if it ended with an exception. */
  runMain(work: () => void): boolean {
    const succeeded = this.#run(this.#main, work);
    while (this.giveWay());
    return succeeded;
  }

  start(thread: JavaObject): void {
    thread.threadStatus = Status.runnable;
    this.#waiting.add(thread);
  }

  /** Whether it has yet to end, once it has had its turn. */
  outlivesItsTurn(thread: JavaObject): boolean {
    if (this.#waiting.delete(thread)) this.#run(thread, () => call(thread, "run()V"));
    return thread.threadStatus === Status.runnable;
  }

  /** Runs the next thread that is no daemon. Gives false if there is none. */
  giveWay(): boolean {
    const next = [...this.#waiting].find(({ daemon }) => !daemon);
    if (next) this.outlivesItsTurn(next);
    return next !== undefined;
  }

  /** The others run to their ends, which is right only if none is a daemon or sleeps as well. */
  sleep(): void {
    if (this.#hasSleeper || [...this.#waiting].some(({ daemon }) => daemon)) lack("Thread.sleep");
    this.#hasSleeper = true;
    while (this.giveWay());
    this.#hasSleeper = false;
  }

  /** For a thread that can go on only after another has done something. */
  block(): void {
    const [next] = this.#waiting;
    this.outlivesItsTurn(next ?? lack("Thread.wait"));
  }

  #run(thread: JavaObject, work: () => void): boolean {
    const [before, bytesBefore] = [this.current, stack.bytes];
    this.current = thread;
    stack.bytes = Number(thread.stackSize) || this.stackBytes;
    let succeeded = true;
    try {
      work();
    } catch (fault) {
      const signature = "dispatchUncaughtException(Ljava/lang/Throwable;)V";
      callDirect(THREAD, signature, thread, asThrowable(fault));
      succeeded = false;
    }
    thread.threadStatus = Status.terminated;
    [this.current, stack.bytes] = [before, bytesBefore];
    return succeeded;
  }
}
