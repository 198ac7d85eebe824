// The languages that run in the page. One line for each folder that has a runtime.
import type { Runtime } from "../sandbox/tool";
import * as clang from "./clang/runtime";
import * as java from "./java/runtime";
import * as javascript from "./javascript/runtime";
import * as python from "./python/runtime";

export const WARM_UP_GAME = "two-piles";

interface Runnable {
  runtime: Runtime;
  /** A small wrong program for WARM_UP_GAME, which is checked unseen while the user types. */
  warmUp: string;
  /** A new worker is slow until it has run something, so the editor warms up after each check. */
  startsCold?: boolean;
}

/** By the names that the engine gives them. */
export const runtimes: Record<string, Runnable | undefined> = {
  C: clang,
  "C++": clang,
  Java: java,
  Python: python,
  JavaScript: javascript,
};
