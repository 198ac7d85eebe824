// The class that the page has open.
import type { Row, Task, WholeClass } from "../../engine/classroom";
import type { Place } from "../../engine/shapes";
import type { InEach } from "../../engine/shapes";
import type { Target } from "../checker/judge";
import type { Level } from "../checker/run";
import { Store } from "../shared/store";
import type { Words } from "../shared/words";

export interface Roll extends WholeClass {
  target: Target;
  leftOut: string[];
  /** Of `tasks`, which are those that were waiting when work was last opened or added. */
  done: ReadonlySet<Task>;
  /** Whether any file has been checked. */
  isMarked: boolean;
  /** What the last late work changed. */
  changes?: InEach<string[]>;
}

export interface ClassState {
  /** In place of the editor, which keeps its source. */
  isShown: boolean;
  phase: "reading" | "ready" | "running" | "stopped" | "done" | "refused";
  roll?: Roll;
  /** Why what was last asked for was not done. */
  refusal?: Words | string;
  /** The rows as they were when their feedback, which holds the marks too, was saved. */
  saved?: Row[];
  underWay: Task[];
  /** The student whose report is open, with the file and the hints that show. */
  opened?: Place & { levels: Level[] };
}

export const classroom = new Store<ClassState>({ isShown: false, phase: "ready", underWay: [] });

export function hasUnsavedWork(): boolean {
  const { roll, saved } = classroom.value;
  return roll !== undefined && roll.isMarked && roll.rows !== saved;
}

export const tasksLeft = ({ tasks, done }: Roll): Task[] => tasks.filter((one) => !done.has(one));

/** No class has been chosen yet. */
export const isEmpty = ({ phase, roll }: ClassState): boolean => phase === "ready" && !roll;
