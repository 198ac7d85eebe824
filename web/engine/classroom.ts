// What the engine is asked about the class that is open. classroom.cpp writes the same shapes.
import type { InEach, Place, Report, Section } from "./shapes";

/** A folder has `inside`. */
export interface Listed {
  path: string;
  inside?: Listed[];
  size?: number;
  end?: string;
  is_unreadable?: boolean;
}

/** A file that is yet to be checked. */
export interface Task extends Place {
  toolchain: string;
}

export interface Submission {
  headline: string;
  report?: Report;
  /** Why there is no report. */
  reason?: string;
}

export interface Row {
  name: string;
  is_waiting: boolean;
  verdict: Report["verdict"];
  score: number | null;
  mistakes: string[];
  is_in_doubt: boolean;
  is_worth_retrying: boolean;
  /** The file that gives the mark. */
  counted: number;
  /** For each file: its own text, and then the rest of its program. */
  sources: TextFile[][];
  /** There is a cell for each column. */
  words: InEach<{ cells: string[]; several: string; files: Submission[] }>;
}

export interface Summary {
  columns: { id: string; heading: string; is_number: boolean }[];
  totals: string;
  tally: { id: string; title: string; students: number }[];
}

export interface TextFile {
  name: string;
  text: string;
}

export interface WholeClass {
  rows: Row[];
  tasks: Task[];
  summary: InEach<Summary>;
}

/** `secret` is the seed, in decimal, of the deals that nobody can know beforehand. */
interface Marking {
  game: string;
  secret: string;
}

type Nothing = Record<never, never>;

export interface ClassQuestions {
  /** For each entry: how many of its last bytes are wanted, or null to pass it over. */
  "class-sift": [
    { entries: { name: string; is_folder: boolean }[] },
    { wanted: (number | null)[] },
  ];
  /** `wanted` are the paths to read. What is listed and read is then opened, or added. */
  "class-list": [{ chosen: Listed[]; is_late: boolean }, { wanted: string[]; left_out: string[] }];
  /** With its bytes. */
  "class-read": [{ path: string }, Nothing];
  "class-open": [Marking, WholeClass];
  /** Whom adding it would replace. */
  "class-compare": [Nothing, { replaced: string[] }];
  "class-add": [Nothing, WholeClass & { changes: InEach<string[]> }];
  "class-retry": [Nothing, WholeClass];
  "class-unmark": [Marking, WholeClass];
  /** `unjudged` is a message's id and values, for a check that gave no report. */
  "class-row": [Place & { unjudged?: string[] }, { row: Row; summary: InEach<Summary> }];
  "class-marks": [Nothing, TextFile];
  "class-feedback": [{ reveal: Section["reveal"] }, { files: TextFile[] }];
}
