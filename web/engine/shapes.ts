// The values that the engine takes and gives. shapes.hpp writes the same shapes.
import type { Table } from "./table";
import type { Trace } from "./trace";

export type Language = "en" | "ko";
export type Style = "program" | "function";

/** Stands where a game's name does, for a user's own problem. */
export const OWN = "own";

export interface Type {
  kind: "integer" | "long_integer" | "boolean" | "real" | "text";
  /** Of arrays. */
  depth: number;
}
export interface Field extends Type {
  name: string;
}
export interface Drafted {
  generator: string;
  fields: Field[];
  result: Type;
}
export interface ProblemFacts {
  /** As the box for one's own input takes it. */
  first_input: string;
  summary: InEach<string[]>;
}
export interface Trap {
  title: string;
  idea: string;
  lists: string;
  plain: string;
  right: number;
  wrong: number;
  values: Record<string, number | number[]>;
}
export interface Statement {
  story: string;
  /** For a program. */
  input: string;
  output: string;
  /** For a function. */
  call: string;
  arguments: string;
  /** By the language's name. */
  limits: Record<string, { seconds: number; megabytes: number }>;
  /** For passing every test up to a size, where a judge takes a program. */
  marks: { size: number; points: number }[];
  examples: Record<Style | "answer", string>[];
}
export interface Game {
  name: string;
  names: { word: string; style: Style }[];
  fields: Field[];
  title: string;
  source: string;
  rules: string;
  statement: Statement;
  examples: string[];
  size: number;
  step: number;
  largest: number;
  tables: boolean;
  traps: Trap[];
}
export interface ClassLimits {
  files: number;
  solutions: number;
  /** Of all solutions. */
  mebibytes: number;
}
export interface Introduction {
  games: Game[];
  languages: { name: string; extensions: string[] }[];
  /** Those whose ids start with `page.` or `stage.` */
  messages: Record<string, string>;
  most_source_bytes: number;
  class_limits: ClassLimits;
}

export interface Section {
  title: string;
  paragraphs: string[];
  table: Table;
  listing: string;
  topic:
    "plain" | "pass" | "failure" | "deal" | "answers" | "notes" | "facts" | "mistake" | "table";
  reveal: "deal" | "cause" | "fix";
}
export interface Solution {
  answer: number;
  sentence: string;
  warning: string;
  deal: string;
  steps: string[];
  sections: Section[];
  picture: string;
}

export interface Zone {
  label: string;
  cards: number[];
  hidden: number;
  in_play: number;
}
export interface Choice {
  step: string;
  label: string;
  best: number;
  why: string;
}
export interface Position {
  status: string;
  zones: Zone[];
  choices: Choice[];
  mark: number;
  hint?: Choice;
  review?: string[];
}

export interface Picture {
  caption: string;
  zones: Zone[];
}

export interface Report {
  verdict: "AC" | "WA" | "TLE" | "MLE" | "RE" | "OLE" | "CE" | "DIFF" | "unjudged";
  mistakes: string[];
  /** The faulty line, and the level of the sections that tell it. */
  line: number | null;
  line_reveal: Section["reveal"];
  /** It is a pass on only samples and guesses. */
  shows_little: boolean;
  /** The first is the verdict. */
  sections: Section[];
  /** The failing deal, or the user's own: as lists, or a program's input. */
  deal?: string;
  /** That deal as cards, unless it is too large to read. */
  picture?: Picture;
  /** On that deal: the right answer, and the solution's. */
  expected?: string;
  actual?: string;
  /** Of its run on that deal. */
  trace?: Trace;
  is_too_large_to_trace?: boolean;
  /** If it solves the other game: that game's number at the judge to check it under. */
  other_game?: string;
}
export type InEach<Value> = Record<Language, Value>;

/** Indices: of a student, and among that student's files. */
export interface Place {
  student: number;
  file: number;
}

export interface CheckRequest {
  /** A game's number at a judge, or OWN. */
  game: string;
  /** With OWN: the version of its folder. */
  problem?: string;
  /** A name from `Introduction.languages`. */
  toolchain: string;
  source: string;
  /** In any input form. Then only this deal is run, and all that is printed is shown. */
  deal?: string;
  /** False leaves out the steps, and the tables that are read from them. */
  steps?: boolean;
  /** The file of the open class that this is. The engine then keeps the report. */
  in_class?: Place;
}
