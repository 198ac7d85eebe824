// The class that the page has open.
import type { Place, Row, Summary, Task } from "../../engine/classroom";
import type { InEach } from "../../engine/shapes";
import type { Level } from "../checker/run";
import { Store } from "../shared/store";
import type { Listing } from "./listing";

export interface Roll {
  listing: Listing;
  /** The game's number at the judge that it is checked under. */
  game: string;
  rows: Row[];
  summary: InEach<Summary>;
  leftOut: string[];
  tasks: Task[];
  /** The source of each task that is done. */
  done: ReadonlyMap<Task, string>;
}

export interface ClassState {
  /** In place of the editor, which keeps its source. */
  isShown: boolean;
  phase: "reading" | "ready" | "running" | "stopped" | "done" | "refused";
  roll?: Roll;
  refusal?: string;
  underWay: Task[];
  /** The student whose report is open, with the file and the hints that show. */
  opened?: Place & { levels: Level[] };
}

export const classroom = new Store<ClassState>({ isShown: false, phase: "ready", underWay: [] });
