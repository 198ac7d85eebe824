// Sources that were displaced from the editor. Each has its own key, so two tabs lose no write.
import { editors } from "../../languages/editors";
import { inBrowser } from "../shared/storage";
import { Store } from "../shared/store";
import { introduction } from "../shared/words";

export interface Shelved {
  key: string;
  source: string;
  language: string;
  time: number;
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

function isTemplate(source: string): boolean {
  const templates = Object.values(editors).flatMap((editor) => Object.values(editor.templates));
  return introduction().games.some(({ fields }) => templates.some((of) => of(fields) === source));
}

export function shelve({ source, language }: { source: string; language: string }): void {
  if (source.trim() === "" || isTemplate(source)) return;
  const older = read();
  if (older[0]?.source === source) return;
  const time = Math.max(Date.now(), (older[0]?.time ?? 0) + 1);
  const key = PREFIX + Math.random().toString(36).slice(2);
  let [count, characters] = [1, source.length];
  for (const one of older) {
    const isKept =
      one.source !== source &&
      count < MOST_SOURCES &&
      characters + one.source.length <= MOST_CHARACTERS;
    if (isKept) [count, characters] = [count + 1, characters + one.source.length];
    else inBrowser.remove(one.key);
  }
  inBrowser.setValue(key, { key, source, language, time });
  shelf.update({ sources: read() });
}

export function unshelve({ key }: Shelved): void {
  inBrowser.remove(key);
  shelf.update({ sources: read() });
}

inBrowser.watch(PREFIX, () => shelf.update({ sources: read() }));
