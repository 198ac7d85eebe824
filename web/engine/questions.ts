// What the engine is asked, and what it replies.
import type { Job } from "../sandbox/protocol";
import type { ClassQuestions } from "./classroom";
import type {
  CheckRequest,
  Drafted,
  InEach,
  Introduction,
  Position,
  ProblemFacts,
  Report,
  Section,
  Solution,
} from "./shapes";

export interface NeedOfJobs {
  jobs: Job[];
  toolchain: string;
  /** Or else they are a student's. */
  is_of_problem: boolean;
  /** Each build has a /box of its own. These files are to be added to it first. */
  box: number;
  files: Record<string, string>;
  closed_boxes: number[];
  /** If not empty, the job's result may be kept under this name. */
  build: string;
  /** `subject` is one of a problem's files. */
  stage: { id: string; done: number; total: number; subject?: string };
  /** Once it is sure, while the cause is still sought. */
  verdict?: InEach<Section>;
}

/** The others are for the bytes of a problem's file, and for a text of YAML as values. */
export type Need = NeedOfJobs | { file: string } | { yaml: string };

export interface Conversations {
  check: [CheckRequest, { report: InEach<Report> }];
  /** `sizes` has each file's, by its path. */
  "problem-open": [{ version: string; name: string; sizes: Record<string, number> }, ProblemFacts];
}

type Turn = { need: Need } | Conversations[keyof Conversations][1];

interface OfDeal {
  game: string;
  deal: string;
}

export interface Questions extends ClassQuestions {
  games: [Record<never, never>, Introduction];
  /** Of the bytes that go with the question. */
  text: [Record<never, never>, { text: string }];
  answer: [OfDeal, { answer: number; deal: string }];
  lists: [OfDeal, { deal: string }];
  solution: [OfDeal & { method: string }, Solution];
  position: [OfDeal & { steps: string[] }, Position];
  shuffle: [{ game: string; size: number; seed: number }, { deal: string }];
  /** Where the problem lies among the paths of a zip or a folder, and which of them it may need. */
  "problem-sift": [{ paths: string[] }, { root: string; wanted: string[] }];
  /** For a table of examples. */
  "problem-draft": [{ examples: string }, Drafted];
  converse: [{ conversation: number; about: keyof Conversations }, Turn];
  "converse-further": [{ conversation: number; answer: unknown }, Turn];
  "converse-no-more": [{ conversation: number }, Record<never, never>];
}
