// The user's own problems, which the browser keeps. Each has a record of its own.
import { del, set, values } from "idb-keyval";
import { database } from "../../engine/database";
import type { Contents } from "../../engine/problem";
import type { Style } from "../../engine/shapes";
import { inBrowser, inTab } from "../shared/storage";
import { Store } from "../shared/store";

export interface KeptProblem {
  id: string;
  /** Another after each change. */
  version: string;
  name: string;
  style: Style;
  /** By path. What the form can edit is text. */
  files: Record<string, Contents>;
  /** When it was made. */
  time: number;
  /** Its place in testcase-ac, if it came from there. */
  origin?: string;
}

interface Shelf {
  /** Undefined until they have been read. */
  all?: KeptProblem[];
  chosen: string;
  /** The ids of those whose last change the browser has yet to store, or has refused. */
  unkept: string[];
  isRefused: boolean;
  /** Then one that seems blank here may have a record, so nothing is written. */
  isUnread?: boolean;
}

const CHANGED = "problems-changed";

export const newId = (): string => Math.random().toString(36).slice(2);

const records = database("problems");

export const problems = new Store<Shelf>({
  chosen: inTab.get("problem") ?? inBrowser.get("problem") ?? newId(),
  unkept: [],
  isRefused: false,
});

function blankProblem(id: string): KeptProblem {
  return { id, version: id, name: "", style: "function", files: {}, time: Date.now() };
}

let blank = blankProblem(problems.value.chosen);

/** One that has no record yet is blank. */
export function currentProblem(): KeptProblem {
  const { all, chosen } = problems.value;
  if (blank.id !== chosen) blank = blankProblem(chosen);
  return all?.find(({ id }) => id === chosen) ?? blank;
}

export function rememberChoice(): void {
  for (const storage of [inTab, inBrowser]) storage.set("problem", problems.value.chosen);
}

const others = (id: string): KeptProblem[] =>
  (problems.value.all ?? []).filter((one) => one.id !== id);

async function write(id: string, writing: () => Promise<void>, version?: string): Promise<void> {
  try {
    if (problems.value.isUnread) throw new Error("unread");
    await writing();
    if (problems.value.all?.find((one) => one.id === id)?.version !== version) return;
    const unkept = problems.value.unkept.filter((one) => one !== id);
    problems.update({ unkept, isRefused: problems.value.isRefused && unkept.length > 0 });
    inBrowser.set(CHANGED, newId());
  } catch {
    problems.update({ isRefused: true });
  }
}

export function keepProblem(changed: KeptProblem): void {
  const problem = { ...changed, version: newId() };
  const { id, version } = problem;
  problems.update({
    all: [...others(id), problem],
    unkept: [...new Set([...problems.value.unkept, id])],
  });
  void write(id, () => set(id, problem, records), version);
}

export function forgetProblem(id: string): void {
  problems.update({ all: others(id) });
  void write(id, () => del(id, records));
}

/** What this tab has yet to store stays as it is here, and so does what is unchanged. */
async function read(): Promise<void> {
  const stored = await values<KeptProblem>(records).catch(() => undefined);
  const { all = [], unkept } = problems.value;
  if (!stored)
    return problems.update({ all, isUnread: problems.value.isUnread ?? !problems.value.all });
  const same = (one: KeptProblem): KeptProblem =>
    all.find(({ version }) => version === one.version) ?? one;
  const isUnkept = ({ id }: KeptProblem): boolean => unkept.includes(id);
  problems.update({
    all: [...stored.filter((one) => !isUnkept(one)).map(same), ...all.filter(isUnkept)],
  });
}

let firstRead: Promise<void> | undefined;

/** Only a visitor to this part of the page gets a database. */
export function problemsRead(): Promise<void> {
  if (!firstRead) inBrowser.watch(CHANGED, () => void read());
  return (firstRead ??= read());
}
