// The order of a class's checks. Each runtime has workers of its own, so files in different
// languages run side by side. They do share the processor and the frame, so a time-out or a crash
// counts only for a file that ran alone.

interface Work<Task> {
  /** How many tasks may be under way at once. */
  lanes: number;
  runtimeOf(task: Task): unknown;
  /** Resolves to false if the task must be done again, alone. */
  attempt(task: Task, hadCompany: () => boolean): Promise<boolean>;
}

export async function runInLanes<Task>(
  tasks: Task[],
  { lanes, runtimeOf, attempt }: Work<Task>,
  stop: AbortSignal,
): Promise<void> {
  const waiting = [...tasks];
  const underWay = new Set<Task>();
  const inCompany = new Set<Task>();
  const postponed: Task[] = [];

  async function lane(): Promise<void> {
    while (!stop.aborted) {
      const busy = [...underWay].map(runtimeOf);
      const next = waiting.findIndex((task) => !busy.includes(runtimeOf(task)));
      if (next < 0) return;
      const [task] = waiting.splice(next, 1);
      underWay.add(task);
      if (underWay.size > 1) for (const one of underWay) inCompany.add(one);
      if (!(await attempt(task, () => inCompany.has(task)))) postponed.push(task);
      underWay.delete(task);
    }
  }

  await Promise.all(Array.from({ length: lanes }, lane));
  for (const task of postponed) if (!stop.aborted) await attempt(task, () => false);
}
