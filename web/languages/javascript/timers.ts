// Node's `timers` modules, for one process.
import type { Task } from "../../../src/languages/javascript/harness/node.cjs";

type Callback = (...values: unknown[]) => unknown;

const startBrowserTimer = setTimeout.bind(globalThis);
const now = performance.now.bind(performance);
const LONGEST_DELAY = 2 ** 31 - 1;

class Timeout {
  due = 0;
  isCleared = false;
  #holdsProcess = true;

  constructor(
    readonly id: number,
    readonly delay: number,
    readonly waiting: Set<Timeout>,
    readonly task: Task,
  ) {}

  refresh(): this {
    this.due = now() + this.delay;
    if (!this.isCleared) this.waiting.add(this);
    return this;
  }

  close(): this {
    this.isCleared = true;
    this.waiting.delete(this);
    return this;
  }

  ref = (): this => ((this.#holdsProcess = true), this);
  unref = (): this => ((this.#holdsProcess = false), this);
  hasRef = (): boolean => this.#holdsProcess;
  [Symbol.toPrimitive] = (): number => this.id;
}

export class Timers {
  readonly #waiting = new Set<Timeout>();
  readonly #later: (task: Task) => void;
  #lastId = 0;

  constructor(later: (task: Task) => void) {
    this.#later = later;
  }

  readonly module = {
    setTimeout: (callback: Callback, delay?: unknown, ...values: unknown[]) =>
      this.#create(callback, values, delay).refresh(),
    setInterval: (callback: Callback, delay?: unknown, ...values: unknown[]) =>
      this.#create(callback, values, delay, true).refresh(),
    setImmediate: (callback: Callback, ...values: unknown[]) => {
      const immediate = this.#create(callback, values);
      this.#later(immediate.task);
      return immediate;
    },
    clearTimeout: (timer: unknown) => this.#clear(timer),
    clearInterval: (timer: unknown) => this.#clear(timer),
    clearImmediate: (timer: unknown) => this.#clear(timer),
  };

  readonly promises = {
    setTimeout: (delay?: unknown, value?: unknown) =>
      new Promise((resolve) => this.module.setTimeout(resolve, delay, value)),
    setImmediate: (value?: unknown) =>
      new Promise((resolve) => this.module.setImmediate(resolve, value)),
  };

  async due(mayWait: boolean): Promise<Task[]> {
    const timers = [...this.#waiting].sort((a, b) => a.due - b.due);
    if (mayWait && timers.some((timer) => timer.hasRef())) {
      while (now() < timers[0].due) {
        await new Promise((resolve) => startBrowserTimer(resolve, timers[0].due - now()));
      }
    }
    const time = now();
    const ready = timers.filter((timer) => timer.due <= time);
    for (const timer of ready) this.#waiting.delete(timer);
    return ready.map((timer) => timer.task);
  }

  #create(callback: Callback, values: unknown[], delay?: unknown, repeats = false): Timeout {
    if (typeof callback !== "function") throw new TypeError("The callback must be a function.");
    const wanted = Math.trunc(Number(delay));
    const milliseconds = wanted >= 1 && wanted <= LONGEST_DELAY ? wanted : 1;
    const timer: Timeout = new Timeout(++this.#lastId, milliseconds, this.#waiting, () => {
      if (repeats) timer.refresh();
      if (!timer.isCleared) callback.apply(timer, values);
    });
    return timer;
  }

  #clear(timer: unknown): void {
    if (timer instanceof Timeout) timer.close();
    else for (const waiting of this.#waiting) if (waiting.id === Number(timer)) waiting.close();
  }
}
