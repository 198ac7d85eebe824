// Turns a solution into one that also writes a trace; see docs/trace.md.
import { traceC } from "./c/tracing/tracer";
import { traceCpp } from "./cpp/tracing/tracer";
import { traceJava } from "./java/tracing/tracer";
import { traceJavaScript } from "./javascript/tracing/tracer";

/** By the names that the engine gives them. Each may throw. Python traces itself. */
export const tracers: Record<string, ((source: string) => string) | undefined> = {
  C: traceC,
  "C++": traceCpp,
  Java: traceJava,
  JavaScript: traceJavaScript,
};
