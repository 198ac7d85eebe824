// Sources that were displaced from the editor. Each has its own key, so two tabs lose no write.
import { WHOLE_NUMBER } from "../../languages/editor";
import { editors } from "../../languages/editors";
import { inBrowser } from "../shared/storage";
import { Store } from "../shared/store";
import { introduction } from "../shared/words";

export interface Shelved {
  key: string;
  source: string;
  language: string;
  time: number;
  /** Most of it stayed in the editor. */
  isSnapshot?: boolean;
}

const PREFIX = "earlier-";
const MOST_SOURCES = 50;
/** A browser stores about five million, and the editor's own text must always fit. */
const MOST_CHARACTERS = 2_000_000;

/** The newest first. */
function read(): Shelved[] {
  const keys = inBrowser.keys().filter((key) => key.startsWith(PREFIX));
  return keys
    .flatMap((key) => inBrowser.getValue<Shelved>(key) ?? [])
    .sort((a, b) => b.time - a.time);
}

export const shelf = new Store({ sources: read() });

/** A button gives it again. */
function isOurs(source: string): boolean {
  if (Object.values(WRONG_SOLUTIONS).includes(source)) return true;
  const templates = Object.values(editors).flatMap((editor) => Object.values(editor.templates));
  return introduction().games.some(({ fields }) =>
    templates.some((of) => of(fields, WHOLE_NUMBER) === source),
  );
}

/** Of too many, snapshots go first, and of too much, the longest: no paste ends every solution. */
function makeRoom(newest: string, older: Shelved[]): void {
  older.sort((a, b) => Number(a.isSnapshot ?? false) - Number(b.isSnapshot ?? false));
  const recent = older.slice(0, MOST_SOURCES - 1);
  for (const one of older.slice(recent.length)) inBrowser.remove(one.key);
  let characters = Math.min(newest.length, MOST_CHARACTERS / 2);
  for (const one of recent.sort((a, b) => a.source.length - b.source.length)) {
    characters += one.source.length;
    if (characters > MOST_CHARACTERS) inBrowser.remove(one.key);
  }
}

export function shelve(source: string, language: string, mostlyStays: boolean): void {
  if (source.trim() === "" || isOurs(source)) return;
  const all = read();
  const same = all.find((one) => one.source === source);
  const isSnapshot = mostlyStays && (!same || same.isSnapshot);
  if (same && same === all[0] && same.language === language && !same.isSnapshot) return;
  const time = Math.max(Date.now(), (all[0]?.time ?? 0) + 1);
  const key = same?.key ?? PREFIX + Math.random().toString(36).slice(2);
  inBrowser.setValue(key, { key, source, language, time, isSnapshot });
  const older = all.filter((one) => one !== same);
  if (!inBrowser.hasRefused(key)) makeRoom(source, older);
  shelf.update({ sources: read() });
}

export const isShelfKept = (): boolean =>
  !shelf.value.sources.some(({ key }) => inBrowser.hasRefused(key));

export function unshelve({ key }: Shelved): void {
  inBrowser.remove(key);
  shelf.update({ sources: read() });
}

inBrowser.watch(PREFIX, () => shelf.update({ sources: read() }));
