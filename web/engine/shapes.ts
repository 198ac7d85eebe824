// What the engine is asked, and what it replies. shapes.hpp writes the same shapes.
import type { Job, JobResult } from "../sandbox/protocol";
import type { ClassLimits, ClassQuestions, Place } from "./classroom";
import type { Trace } from "./trace";

export type Language = "en" | "ko";
export type Style = "program" | "function";

export interface Field {
  name: string;
  is_list: boolean;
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
export interface Game {
  name: string;
  names: { word: string; style: Style }[];
  fields: Field[];
  title: string;
  source: string;
  rules: string;
  examples: string[];
  size: number;
  step: number;
  largest: number;
  tables: boolean;
  traps: Trap[];
}
export interface Introduction {
  games: Game[];
  languages: { name: string; extensions: string[] }[];
  /** Those whose ids start with `page.` or `stage.` */
  messages: Record<string, string>;
  most_source_bytes: number;
  class_limits: ClassLimits;
}

export interface Table {
  alignment: string;
  rows: string[][];
  marked: number[][];
  has_header: boolean;
}
export interface Section {
  title: string;
  paragraphs: string[];
  table: Table;
  listing: string;
  topic: "plain" | "pass" | "failure" | "deal" | "mistake" | "table";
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
  verdict: "AC" | "WA" | "TLE" | "MLE" | "RE" | "OLE" | "CE" | "unjudged";
  mistakes: string[];
  /** The faulty line, and the level of the sections that tell it. */
  line: number | null;
  line_reveal: Section["reveal"];
  /** The first is the verdict. */
  sections: Section[];
  /** The failing deal, or the user's own, as lists. */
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

export interface CheckRequest {
  /** A game's number at a judge. */
  game: string;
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

/** The engine cannot wait, so it replies with the jobs that it needs, until it has a report. */
export interface Need {
  jobs: Job[];
  /** Each build has a /box of its own. These files are to be added to it first. */
  box: number;
  files: Record<string, string>;
  stage: { id: string; done: number; total: number };
  /** Once it is sure, while the cause is still sought. */
  verdict?: InEach<Section>;
}

type Turn = Need | { report: InEach<Report> };

interface OfDeal {
  game: string;
  deal: string;
}

export interface Questions extends ClassQuestions {
  games: [Record<never, never>, Introduction];
  text: [{ bytes: number[] }, { text: string }];
  answer: [OfDeal, { answer: number; deal: string }];
  lists: [OfDeal, { deal: string }];
  solution: [OfDeal & { method: string }, Solution];
  position: [OfDeal & { steps: string[] }, Position];
  shuffle: [{ game: string; size: number; seed: number }, { deal: string }];
  check: [CheckRequest, Turn];
  "check-own": [CheckRequest, Turn];
  "check-in-class": [CheckRequest, Turn];
  "check-further": [{ toolchain: string; results: JobResult[] }, Turn];
}
