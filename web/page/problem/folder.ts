// A kept problem as the folder that the engine and the command line read.
import { parseDocument } from "yaml";
import type { Contents, Folder } from "../../engine/problem";
import { say } from "../shared/words";
import { type KeptProblem, currentProblem, keepProblem } from "./kept";

export const TABLE = "examples.txt";
export const SETTINGS = "metadata.yaml";
/** The origin of our own example. */
export const EXAMPLE = "example";
export const SAMPLE = /^sample_(\d+)\.(in|out)$/;

export const textOf = (contents?: Contents): string =>
  typeof contents === "string" ? contents : "";
const isBlank = (contents?: Contents): boolean => typeof contents !== "object" && !contents?.trim();

export const nameOf = ({ name }: KeptProblem): string =>
  name.trim() || say("page.problem.untitled");

/** A box that is left empty is no file. What was typed for the other style is kept, but left out. */
function isPart(path: string, { style, files }: KeptProblem): boolean {
  if (path === TABLE && style === "program") return false;
  if (!SAMPLE.test(path) || typeof files[path] !== "string") return !isBlank(files[path]);
  return (
    style === "program" && !(isBlank(files[path]) && isBlank(files[path.replace(/in$/, "out")]))
  );
}

export function folderOf(problem: KeptProblem): Folder {
  const files = Object.entries(problem.files).filter(([path]) => isPart(path, problem));
  return { version: problem.version, name: nameOf(problem), files: Object.fromEntries(files) };
}

/** In ICPC's format, which the form does not edit. */
export const isPackage = ({ files }: KeptProblem): boolean =>
  Object.keys(files).some((path) => path === "problem.yaml" || path.startsWith("data/"));

export const isUntouched = ({ files }: KeptProblem): boolean => Object.values(files).every(isBlank);

/** Undefined removes a file. */
export function changeFiles(
  changes: Record<string, Contents | undefined>,
  more: Partial<KeptProblem> = {},
): void {
  const problem = currentProblem();
  const entries = Object.entries({ ...problem.files, ...changes });
  const files = entries.filter((entry): entry is [string, Contents] => entry[1] !== undefined);
  // The example can then be had anew.
  const origin = problem.origin === EXAMPLE ? undefined : problem.origin;
  keepProblem({ ...problem, ...more, origin, files: Object.fromEntries(files) });
}

export function settingIn(settings: string, key: string): string {
  const value = parseDocument(settings, { schema: "failsafe" }).get(key);
  return typeof value === "string" ? value : "";
}

/** Its comments and other keys stay. One that is not valid is left for its own box. */
export function withSetting(settings: string, key: string, value: string | number): string {
  const document = parseDocument(settings);
  try {
    if (value !== "") document.set(key, value);
    else if (document.has(key)) document.delete(key);
    return String(document).replace(/^(\{\}|null)\n$/, "");
  } catch {
    return settings;
  }
}
