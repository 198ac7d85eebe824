// A problem from a folder, a zip, testcase-ac or our own example, and one to a zip.
import correct from "../../../examples/problems/longest-climb/correct.py";
import description from "../../../examples/problems/longest-climb/description.md" with { type: "text" };
import table from "../../../examples/problems/longest-climb/examples.txt" with { type: "text" };
import settings from "../../../examples/problems/longest-climb/metadata.yaml" with { type: "text" };
import wrong from "../../../examples/problems/longest-climb/rejected_last_climb.py";
import { askEngine } from "../../engine/engine";
import type { Contents } from "../../engine/problem";
import type { Style } from "../../engine/shapes";
import { replace } from "../checker/draft";
import { afterReading, languageNamed } from "../checker/reading";
import { download } from "../shared/download";
import { Store } from "../shared/store";
import { type Words, language, say } from "../shared/words";
import { Zip, pathOf, requireRoom, zipOf } from "../shared/zip";
import { openTab } from "../workbench/tabs";
import { type Listed, openArchive, takeFromArchive } from "./archive";
import { addProblem, chooseProblem } from "./choosing";
import {
  EXAMPLE,
  SAMPLE,
  SETTINGS,
  TABLE,
  changeFiles,
  folderOf,
  nameOf,
  settingIn,
  textOf,
} from "./folder";
import { currentProblem, problems, problemsRead } from "./kept";

type Bytes = Record<string, Uint8Array>;

const MOST_EDITED_BYTES = 256 << 10;
const TEXT_FILES = [TABLE, SETTINGS, "problem.yaml", "description.md"];

export const opening = new Store<{ underWay: number; refusal?: string }>({ underWay: 0 });

/** In turn with the solution's own file, which a script may give at once. */
function open(work: () => Promise<void>): void {
  openTab("problem");
  opening.update({ underWay: opening.value.underWay + 1, refusal: undefined });
  afterReading(async () => {
    const refusal = await problemsRead()
      .then(work)
      .then(
        () => undefined,
        (fault: Error) => fault.message,
      );
    opening.update({ underWay: opening.value.underWay - 1, refusal });
  });
}

/** One time, after files were refused: a check must not pass off the problem before as theirs. */
export function objectionToProblem(): Words | undefined {
  const { refusal } = opening.value;
  if (refusal === undefined) return undefined;
  opening.update({ refusal: undefined });
  return ["page.problem.at-fault", refusal];
}

function isEdited(path: string, bytes: Uint8Array, isFunction: boolean): boolean {
  const isProgram =
    /^(correct|generator|singlegen|validator|checker)[^/]*$/i.test(path) &&
    languageNamed(path) !== undefined;
  const isSample = SAMPLE.test(path) && !isFunction && bytes.length > 0;
  return bytes.length <= MOST_EDITED_BYTES && (isProgram || isSample || TEXT_FILES.includes(path));
}

/** The table gets its usual name, since its box knows no other. */
async function contentsOf(given: Bytes, style?: Style): Promise<Record<string, Contents>> {
  const isTable = (path: string): boolean => /^examples(\.txt){1,2}$/i.test(path);
  const isFunction = style === "function" || Object.keys(given).some(isTable);
  const files: [string, Contents][] = [];
  for (const [name, bytes] of Object.entries(given)) {
    const path = isTable(name) ? TABLE : name;
    const text =
      isEdited(path, bytes, isFunction) && (await askEngine(language(), "text", {}, bytes)).text;
    files.push([
      path,
      text === false ? new Blob([bytes as Uint8Array<ArrayBuffer>]) : text.replace(/\r\n/g, "\n"),
    ]);
  }
  return Object.fromEntries(files);
}

async function areSame(
  one: Record<string, Contents>,
  other: Record<string, Contents>,
): Promise<boolean> {
  if (String(Object.keys(one).sort()) !== String(Object.keys(other).sort())) return false;
  const bytes = (contents: Contents): Promise<ArrayBuffer> => new Blob([contents]).arrayBuffer();
  for (const path of Object.keys(one))
    if (indexedDB.cmp(await bytes(one[path]), await bytes(other[path])) !== 0) return false;
  return true;
}

async function add(name: string, given: Bytes, origin?: string): Promise<void> {
  if (Object.keys(given).length === 0) throw new Error(say("page.problem.no-files", name));
  const { "testlib.h": testlib, ...own } = given;
  const needsTestlib = Object.entries(own).some(
    ([path, bytes]) =>
      /\.(c|cc|cpp|h|hpp)$/.test(path) && new TextDecoder().decode(bytes).includes("testlib.h"),
  );
  const header = !needsTestlib ? {} : testlib ? { "testlib.h": testlib } : await takeFromArchive();
  const files = await contentsOf({ ...own, ...header });
  const title = settingIn(textOf(files[SETTINGS]), "title");
  const shown = origin ? `${origin.replace(/^boj\//, "")} ${title}` : title || name;
  for (const kept of problems.value.all ?? [])
    if (kept.name === shown && (await areSame(kept.files, files))) return chooseProblem(kept.id);
  addProblem({ name: shown, style: TABLE in files ? "function" : "program", files, origin });
}

/** `take` is given the indices of the `paths` that the problem may need. */
async function addSifted(
  name: string,
  paths: string[],
  take: (indices: number[]) => Promise<Uint8Array[]>,
): Promise<void> {
  const { root, wanted } = await askEngine(language(), "problem-sift", { paths });
  const places = new Map(paths.map((path, index) => [path, index]));
  const contents = await take(wanted.map((path) => places.get(root + path) as number));
  const files = Object.fromEntries(wanted.map((path, index) => [path, contents[index]]));
  await add(root.split("/").at(-2) ?? name, files);
}

async function bytesOf(files: File[]): Promise<Uint8Array[]> {
  requireRoom(
    files.reduce((sum, { size }) => sum + size, 0),
    files[0]?.name,
  );
  const read = (file: File): Promise<Uint8Array> =>
    file.arrayBuffer().then(
      (buffer) => new Uint8Array(buffer),
      () => Promise.reject(new Error(say("page.unreadable", file.name))),
    );
  return Promise.all(files.map(read));
}

async function addZip(file: File): Promise<void> {
  const zip = await Zip.of(file, file.name);
  if (await openArchive(zip)) return;
  const names = [...zip.sizes.keys()];
  await addSifted(
    file.name.replace(/\.zip$/i, ""),
    await Promise.all(names.map(pathOf)),
    async (indices) => {
      const taken = zip.take(indices.map((index) => names[index]));
      return indices.map((index) => taken[names[index]]);
    },
  );
}

export const isZip = ({ name }: { name: string }): boolean => /\.zip$/i.test(name);

/** One zip, a chosen folder's files, or those of a flat one. */
export function openProblemFiles(files: File[]): void {
  if (files.length === 1 && isZip(files[0])) return open(() => addZip(files[0]));
  const paths = files.map((file) => file.webkitRelativePath || file.name);
  open(() => addSifted("", paths, (indices) => bytesOf(indices.map((index) => files[index]))));
}

export function addToProblem(files: File[]): void {
  open(async () => {
    const { id, style } = currentProblem();
    const bytes = await bytesOf(files);
    const added = await contentsOf(
      Object.fromEntries(files.map(({ name }, index) => [name, bytes[index]])),
      style,
    );
    const replaced = Object.keys(added).filter((path) => path in folderOf(currentProblem()).files);
    if (id !== currentProblem().id) return;
    if (replaced.length === 0 || confirm(say("page.problem.replace", replaced.join(", "))))
      changeFiles(added, TABLE in added ? { style: "function" } : {});
  });
}

function chooseOr(origin: string, addIt: () => Promise<void> | void): Promise<void> | void {
  const kept = problems.value.all?.find((one) => one.origin === origin);
  return kept ? chooseProblem(kept.id) : addIt();
}

export function openFromArchive({ place }: Listed): void {
  open(async () => chooseOr(place, async () => add(place, await takeFromArchive(place), place)));
}

export function openExample(): void {
  const files = {
    "description.md": description,
    [TABLE]: table,
    "correct.py": correct,
    [SETTINGS]: settings,
  };
  const example = {
    name: settingIn(settings, "title"),
    style: "function",
    files,
    origin: EXAMPLE,
  } as const;
  open(async () => {
    await chooseOr(example.origin, () => addProblem(example));
    replace(wrong, "Python");
  });
}

export async function saveProblem(): Promise<void> {
  const problem = currentProblem();
  const files: Bytes = {};
  for (const [path, contents] of Object.entries(folderOf(problem).files))
    files[path] = new Uint8Array(await new Blob([contents]).arrayBuffer());
  download(`${nameOf(problem)}.zip`, "application/zip", zipOf(files));
}
