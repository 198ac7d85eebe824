// What ends a run at once. These are not Java's exceptions, so no `catch` or `finally` sees them.

/** The program needs something that a judge has and this runtime has not. */
export class Lacking extends Error {}

export function lack(what: string): never {
  throw new Lacking(what);
}

export class Exit {
  constructor(readonly code: number) {}
}

/** Whether the browser's own stack is full, in Chromium's words or in Firefox's. */
export const isOverflow = (fault: unknown): boolean =>
  fault instanceof Error && /call stack size|too much recursion/.test(fault.message);
