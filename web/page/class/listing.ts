// From what was chosen or dropped to a listing for the engine, which says what to look into.
import type { Listed } from "../../engine/classroom";
import { Refusal, askEngine } from "../../engine/engine";
import { introduction, language, say } from "../shared/words";

/** Nothing is read until it is asked for: a project may hold thousands of files. */
export type Entry =
  { name: string; file(): Promise<File> } | { name: string; inside(): Promise<Entry[]> };

export interface Listing {
  chosen: Listed[];
  /** By path. */
  files: Map<string, File>;
}

export const entryOf = (file: File, name = file.name): Entry => ({ name, file: async () => file });

function treeOf(files: [path: string, file: File][]): Entry[] {
  const loose: Entry[] = [];
  const folders = new Map<string, [string, File][]>();
  for (const [path, file] of files) {
    const [name] = path.split("/", 1);
    if (name === path) loose.push(entryOf(file, name));
    else if (!folders.has(name)) folders.set(name, [[path.slice(name.length + 1), file]]);
    else folders.get(name)?.push([path.slice(name.length + 1), file]);
  }
  const nested = [...folders].map(([name, below]) => ({ name, inside: async () => treeOf(below) }));
  return [...nested, ...loose];
}

/** A file box gives a folder as a flat list of its files. */
export function entriesChosen(files: File[]): Entry[] {
  return treeOf(files.map((file) => [file.webkitRelativePath || file.name, file]));
}

async function readFolder(folder: FileSystemDirectoryEntry): Promise<Entry[]> {
  const reader = folder.createReader();
  const all: Entry[] = [];
  while (all.length <= introduction().class_limits.files) {
    const some = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (some.length === 0) break;
    all.push(...some.map(entryOnDisk));
  }
  return all;
}

export function entryOnDisk(entry: FileSystemEntry): Entry {
  const { name } = entry;
  return entry.isDirectory
    ? { name, inside: () => readFolder(entry as FileSystemDirectoryEntry) }
    : { name, file: () => new Promise((...ends) => (entry as FileSystemFileEntry).file(...ends)) };
}

/** Files from several folders, as a search gives them, may have one name. */
function withOwnNames(entries: Entry[]): Entry[] {
  const copies = new Map<string, number>();
  return entries.map((entry) => {
    const copy = (copies.get(entry.name) ?? 0) + 1;
    copies.set(entry.name, copy);
    return copy === 1 ? entry : { ...entry, name: `(${copy}) ${entry.name}` };
  });
}

/** Rejects, in words for the reader, as soon as there are too many files. */
export async function list(entries: Entry[]): Promise<Listing> {
  const files = new Map<string, File>();
  const most = introduction().class_limits.files;
  let seen = 0;

  async function listOne(entry: Entry, path: string, endSize: number): Promise<Listed> {
    if ("inside" in entry) {
      const inside = await entry.inside().catch(() => undefined);
      return { path, inside: await listAll(inside ?? [], `${path}/`), is_unreadable: !inside };
    }
    try {
      const file = await entry.file();
      files.set(path, file);
      const end = endSize > 0 ? await file.slice(-endSize).text() : "";
      return { path, size: file.size, end };
    } catch {
      return { path, is_unreadable: true };
    }
  }

  async function listAll(siblings: Entry[], folder: string): Promise<Listed[]> {
    seen += siblings.length;
    if (seen > most) throw new Refusal(say("page.class.too-many", most));
    const named = siblings.map((entry) => ({ name: entry.name, is_folder: "inside" in entry }));
    const { wanted } = await askEngine(language(), "class-sift", { entries: named });
    const listing = wanted.flatMap((endSize, index) =>
      endSize === null ? [] : listOne(siblings[index], folder + siblings[index].name, endSize),
    );
    return Promise.all(listing);
  }

  const byName = withOwnNames(entries).sort((one, other) => (one.name < other.name ? -1 : 1));
  return { chosen: await listAll(byName, ""), files };
}
