// Node's modules that hold no state of a process, so that all deals share them.
import buffer from "buffer";
import events from "events";
import { format, formatWithOptions, inspect } from "node-inspect-extracted";
import path from "path-browserify";
import stream from "readable-stream";
import string_decoder from "string_decoder";
import { assert, strict } from "./assert";
import { Console } from "./console";
import { readlineModules } from "./readline";

function promisify(action: (...values: unknown[]) => void) {
  return function (this: unknown, ...values: unknown[]): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const done = (fault: unknown, result: unknown) => (fault ? reject(fault) : resolve(result));
      // Node gives these a promise of their own, since their callbacks are not of the usual shape.
      if (action.name === "setTimeout") action(resolve, ...values);
      else action.call(this, ...values, action.name === "bound question" ? resolve : done);
    });
  };
}

export function sharedModules(lack: (what: string) => never): Record<string, object> {
  return {
    ...readlineModules(lack),
    assert,
    "assert/strict": strict,
    buffer,
    console: { Console },
    events,
    path,
    perf_hooks: { performance },
    stream,
    string_decoder,
    url: { URL, fileURLToPath: (url: string) => decodeURIComponent(new URL(url).pathname) },
    util: { format, formatWithOptions, inspect, promisify, TextDecoder, TextEncoder },
  };
}
