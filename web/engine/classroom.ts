// What the engine is asked about the class that is open. classroom.cpp writes the same shapes.
import type { InEach, Report, Section } from "./shapes";

export interface ClassLimits {
  files: number;
  solutions: number;
  /** Of all solutions. */
  mebibytes: number;
}

/** A folder has `inside`. */
export interface Listed {
  path: string;
  inside?: Listed[];
  size?: number;
  start?: string;
  is_unreadable?: boolean;
}

/** Indices: of a student, and among that student's files. */
export interface Place {
  student: number;
  file: number;
}

/** A file that is yet to be checked. */
export interface Task extends Place {
  path: string;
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
  /** The file that gives the mark. */
  counted: number;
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

export interface ClassQuestions {
  /** For each entry: how many of its first bytes are wanted, or null to pass it over. */
  "class-sift": [
    { entries: { name: string; is_folder: boolean }[] },
    { wanted: (number | null)[] },
  ];
  "class-open": [
    { game: string; chosen: Listed[] },
    { rows: Row[]; tasks: Task[]; left_out: string[]; summary: InEach<Summary> },
  ];
  "class-read": [Place & { bytes: number[] }, { source: string }];
  /** `unjudged` is a message's id and values, for a check that gave no report. */
  "class-row": [Place & { unjudged?: string[] }, { row: Row; summary: InEach<Summary> }];
  "class-marks": [Record<never, never>, TextFile];
  "class-feedback": [{ reveal: Section["reveal"] }, { files: TextFile[] }];
}
