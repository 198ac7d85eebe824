// Node's `Console`, around Node's own `format`.
import { type InspectOptions, format, inspect } from "node-inspect-extracted";
import { table } from "./table";

type Stream = { write(text: string): unknown };

const now = performance.now.bind(performance);

function duration(milliseconds: number): string {
  if (milliseconds >= 1000) return `${(milliseconds / 1000).toFixed(3)}s`;
  return `${Number(milliseconds.toFixed(3))}ms`;
}

/** A function, since its methods must work unbound. Node calls it with `new`. */
export function Console(output: Stream, errors: Stream = output) {
  const counts = new Map<string, number>();
  const starts = new Map<string, number>();
  let indent = "";
  const printer =
    (stream: Stream) =>
    (...values: unknown[]): void => {
      const text = format(...values);
      stream.write(`${indent ? indent + text.replaceAll("\n", `\n${indent}`) : text}\n`);
    };
  const [log, error] = [printer(output), printer(errors)];
  const group = (...values: unknown[]): void => {
    if (values.length > 0) log(...values);
    indent += "  ";
  };
  const timeLog = (label: unknown = "default", ...values: unknown[]): void => {
    const start = starts.get(`${label}`);
    if (start === undefined) error(`Warning: No such label '${label}'`);
    else log("%s: %s", label, duration(now() - start), ...values);
  };
  return {
    log,
    info: log,
    debug: log,
    dirxml: log,
    error,
    warn: error,
    trace: (...values: unknown[]) => error(`Trace: ${format(...values)}`),
    dir: (value: unknown, options?: InspectOptions) =>
      log(inspect(value, { customInspect: false, ...options })),
    table: (data: unknown, columns?: string[]) =>
      log(typeof data === "object" && data !== null ? table(data, columns) : data),
    assert(holds: unknown, ...values: unknown[]) {
      if (!holds) error(`Assertion failed${values.length > 0 ? `: ${format(...values)}` : ""}`);
    },
    count(label: unknown = "default") {
      counts.set(`${label}`, (counts.get(`${label}`) ?? 0) + 1);
      log(`${label}: ${counts.get(`${label}`)}`);
    },
    countReset: (label: unknown = "default") => void counts.delete(`${label}`),
    group,
    groupCollapsed: group,
    groupEnd: () => void (indent = indent.slice(2)),
    time: (label: unknown = "default") =>
      void starts.set(`${label}`, starts.get(`${label}`) ?? now()),
    timeLog,
    timeEnd(label: unknown = "default") {
      timeLog(label);
      starts.delete(`${label}`);
    },
    clear() {}, // it acts only on a terminal
  };
}
