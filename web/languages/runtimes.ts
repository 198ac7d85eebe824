// The languages that run in the page, by the names that the engine gives them.
import type { Runtime } from "../sandbox/tool";
import { c, cpp } from "./clang/runtime";
import { runtime as javascript } from "./javascript/runtime";
import { runtime as python } from "./python/runtime";

export const runtimes: Record<string, Runtime | undefined> = {
  C: c,
  "C++": cpp,
  Python: python,
  JavaScript: javascript,
};
