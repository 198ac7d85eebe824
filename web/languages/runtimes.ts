// The languages that run in the page. One line for each folder that has a runtime.
import type { Runtime } from "../sandbox/tool";
import * as clang from "./clang/runtime";
import * as java from "./java/runtime";
import * as javascript from "./javascript/runtime";
import * as python from "./python/runtime";

export const WARM_UP_GAME = "two-piles";

interface Runnable {
  /** Each has its own worker for running, and all share one for compiling. */
  newRuntime(runsSolutions: boolean): Runtime;
  /** A small wrong program for WARM_UP_GAME, which is checked unseen while the user types. */
  warmUp: string;
  /** A new worker is slow until it has run something, so the editor warms up after each check. */
  startsCold?: boolean;
}

const withRuntime = (one: Runnable): Runnable & { runtime: Runtime } => ({
  ...one,
  runtime: one.newRuntime(true),
});
const cFamily = withRuntime(clang);

/** By the names that the engine gives them. Each `runtime` is the one for students' solutions. */
export const runtimes: Record<string, ReturnType<typeof withRuntime> | undefined> = {
  C: cFamily,
  "C++": cFamily,
  Java: withRuntime(java),
  Python: withRuntime(python),
  JavaScript: withRuntime(javascript),
};
