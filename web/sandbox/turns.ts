const queues = new Map<unknown, Promise<unknown>>();

/** `work` waits until all earlier work for the same `owner` has ended. */
export function inTurn<Result>(owner: unknown, work: () => Promise<Result>): Promise<Result> {
  const done = (queues.get(owner) ?? Promise.resolve()).then(work);
  queues.set(
    owner,
    done.catch(() => {}),
  );
  return done;
}
