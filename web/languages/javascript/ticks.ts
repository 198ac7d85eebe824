// One turn of Node's event loop: a task, then its ticks, then its promises, until none is left.
import type { Task } from "../../../src/languages/javascript/harness/node.cjs";

const { port1, port2 } = new MessageChannel();
let ticks: Task[] = [];

/** A message comes only after every promise that is ready, and sooner than a timer would. */
function afterPromises(): Promise<unknown> {
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(0);
  });
}

export function nextTick(callback: (...values: unknown[]) => unknown, ...values: unknown[]): void {
  if (typeof callback !== "function") throw new TypeError("The callback must be a function.");
  ticks.push(() => callback(...values));
}

export async function turn(task: Task, attempt: (tick: Task) => void): Promise<void> {
  task();
  do {
    while (ticks.length > 0) {
      const ready = ticks;
      ticks = [];
      for (const tick of ready) attempt(tick);
    }
    await afterPromises();
  } while (ticks.length > 0);
}
