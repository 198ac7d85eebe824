// What the engine is asked, and what it replies.
import type { Job, JobResult } from "../sandbox/protocol";
import type { ClassQuestions } from "./classroom";
import type {
  CheckRequest,
  InEach,
  Introduction,
  Position,
  Report,
  Section,
  Solution,
} from "./shapes";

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
