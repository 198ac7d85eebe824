// A run, step by step. trace_json.cpp writes these shapes, and src/trace/trace.hpp explains them.
import type { Table } from "./table";

export interface Value {
  form: "plain" | "set" | "map" | "row" | "grid";
  text: string;
  cells: string[][];
  is_cut: boolean;
}
export type Variable = [name: string, value: number];
export type Cell = [name: string, row: number, column: number];

export interface Step {
  kind: "enters" | "runs" | "calls" | "returns";
  line: number;
  call: number;
  locals: Variable[];
  globals: Variable[];
  reads: Cell[];
  writes: Cell[];
  changes: Cell[];
  identities: Record<string, number | undefined>;
  printed: string;
  /** Of each test on its line, the part that decided it. */
  tests: [quote: string, isTrue: boolean][];
}

/** The top level of a script has no label. */
export interface Call {
  label?: string;
  from?: number;
  result?: number;
}

export interface Trace {
  steps: Step[];
  calls: Call[];
  values: Value[];
  is_cut: boolean;
  /** The line of the last step crashed. */
  fails: boolean;
  /** The step that the first wrong cell points to. */
  blamed?: number;
  /** A right solution's rounds, and for each step the row that the run has come to, if known. */
  companion?: { rounds: Table; rows: number[] };
}
