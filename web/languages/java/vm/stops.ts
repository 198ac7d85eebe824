// What ends a run at once. These are not Java's exceptions, so no `catch` or `finally` sees them.

/** The program needs something that a judge has and this runtime has not. */
export class Lacking extends Error {}

export function lack(what: string): never {
  throw new Lacking(what);
}

/** What a run lacks when only a real JVM could tell whether its memory is within the limit. */
export const REAL_HEAP = "heap";

export class Exit {
  constructor(readonly code: number) {}
}

/** A thread has filled as much of its stack as a browser can afford, and had asked for more. */
export class StackCutShort {}

/** Whether the browser's own stack is full, in Chromium's words or in Firefox's. */
export const isOverflow = (fault: unknown): fault is Error =>
  fault instanceof Error && /call stack size|too much recursion/.test(fault.message);
