// The languages that run in the page, by the names that the engine gives them.
import type { Runtime } from "../sandbox/tool";
import { runtime as javascript } from "./javascript/runtime";
import { runtime as python } from "./python/runtime";

export const runtimes: Record<string, Runtime | undefined> = {
  Python: python,
  JavaScript: javascript,
};
