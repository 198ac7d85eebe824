// Reads Java's stack out of the browser's, so that a run pays nothing to know its lines.
import type { Method } from "./method";

export interface Frame {
  method: Method;
  /** The instruction. */
  at: number;
}

/** By the name of a script: its method, and the instruction on each of its lines. */
const scripts = new Map<string, { method: Method; places: number[] }>();
const PLACE = /\b(bytecode-\d+):(\d+)/;
let lastScript = 0;

/** Gives the name that the script must have. */
export function registerScript(method: Method, places: number[]): string {
  const name = `bytecode-${++lastScript}`;
  scripts.set(name, { method, places });
  return name;
}

export function forgetUsersScripts(): void {
  for (const [name, { method }] of scripts) if (method.owner.isUsers) scripts.delete(name);
}

function frameIn(line: string): Frame | undefined {
  const [, name, row] = PLACE.exec(line) ?? [];
  const script = scripts.get(name);
  return script && { method: script.method, at: script.places[Number(row) - 1] };
}

const linesOf = (error: Error): string[] =>
  (error.stack ?? "").split("\n").filter((line) => /:\d+:\d+\)?$/.test(line));

/** The innermost first. */
export const framesOf = (error: Error): Frame[] =>
  linesOf(error).flatMap((line) => frameIn(line) ?? []);

/** Undefined if the error arose in the runtime's own code. */
export const innermostFrame = (error: Error): Frame | undefined => frameIn(linesOf(error)[0] ?? "");

export function lineOf({ method: { owner, code }, at }: Frame): number {
  return code && owner.file ? owner.file.line(code, at) : -1;
}
