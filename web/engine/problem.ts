// A user's own problem in the engine: its files, and the workers in which its programs run.
import { YAMLParseError, parse } from "yaml";
import { runtimes } from "../languages/runtimes";
import type { Files, Job, Reply } from "../sandbox/protocol";
import type { Runtime } from "../sandbox/tool";
import { inTurn } from "../sandbox/turns";
import { Unjudged } from "../sandbox/unjudged";
import { CannotRun, type Listener, type Partner, converse } from "./conversation";
import { built } from "./kept-builds";
import type { NeedOfJobs } from "./questions";
import type { Language, ProblemFacts } from "./shapes";

export type Contents = string | Blob;

export interface Folder {
  /** Another for any change of the files. */
  version: string;
  name: string;
  /** By path. */
  files: Record<string, Contents>;
}

const IDLE_MS = 15_000;
const MOST_YAML_ALIASES = 20;

/** Apart from a student's, so that a solution can neither see nor change them. */
const workers = new Map<object, Runtime>();
let resting: ReturnType<typeof setTimeout> | undefined;

export async function runForProblem(
  job: Job,
  box: Files,
  { toolchain, build }: NeedOfJobs,
  stop: AbortSignal,
): Promise<Reply> {
  const runnable = runtimes[toolchain];
  if (!runnable) throw new CannotRun("page.problem.cannot-run", toolchain);
  const runtime = workers.get(runnable) ?? runnable.newRuntime(false);
  workers.set(runnable, runtime);
  const run = (): Promise<Reply> => runtime.run(job, box, stop);
  try {
    return await (build ? built(build, run) : run());
  } catch (fault) {
    const id = fault instanceof Unjudged && fault.reason[0];
    if (id !== "page.built-without-java" && id !== "page.format-misfits") throw fault;
    throw new CannotRun("page.problem.cannot-run", toolchain);
  }
}

/** The engine's problem serves one conversation at a time. Its workers end once they are idle. */
export function withProblem<Result>(work: () => Promise<Result>): Promise<Result> {
  return inTurn(workers, () => {
    clearTimeout(resting);
    return work().finally(() => {
      resting = setTimeout(() => workers.forEach((runtime) => runtime.startAfresh()), IDLE_MS);
    });
  });
}

function settingsIn(text: string): object {
  try {
    const options = { schema: "failsafe", uniqueKeys: false, logLevel: "error" } as const;
    return { values: parse(text, { ...options, maxAliasCount: MOST_YAML_ALIASES }) ?? null };
  } catch (fault) {
    const line = fault instanceof YAMLParseError ? fault.linePos?.[0].line : undefined;
    return { line: line ?? 1, fault: String((fault as Error).message).split(" at line")[0] };
  }
}

/** Reads the folder and makes its tests, unless that is done. Only within `withProblem`. */
export function openProblem(
  language: Language,
  { version, name, files }: Folder,
  listener: Listener,
  stop: AbortSignal,
): Promise<ProblemFacts> {
  const partner: Partner = {
    run: (job, box, need) => runForProblem(job, box, need, stop),
    async supply(need) {
      if ("yaml" in need) return [settingsIn(need.yaml)];
      return [null, new Uint8Array(await new Blob([files[need.file]]).arrayBuffer())];
    },
    listener,
    stop,
  };
  const sizes = Object.fromEntries(
    Object.entries(files).map(([path, contents]) => [path, new Blob([contents]).size]),
  );
  return converse(language, "problem-open", { version, name, sizes }, partner);
}
