// Runs one job, and says how it ended.
import type { Files, Job, Reply } from "../../../sandbox/protocol";
import { Streams } from "../../../sandbox/streams";
import { dotted } from "../classfile/descriptors";
import { Disk } from "../vm/disk";
import { isThrowable } from "../vm/exceptions";
import { wasCrowded } from "../vm/heap";
import { Process } from "../vm/process";
import { Lacking, REAL_HEAP, StackCutShort, isOverflow, lack } from "../vm/stops";
import { framesOf, lineOf } from "../vm/traces";
import { java } from "./java";
import { javac } from "./javac";

export function run(job: Job, box: Files): Reply {
  const [program, ...words] = job.arguments;
  const command = program.endsWith("javac") ? javac(words, box) : java(words);
  const streams = new Streams(job);
  const disk = new Disk(job, streams);
  const told = () => ({ ...streams.printed, files: disk.made, read_input: disk.hasReadInput });
  try {
    const code = new Process(disk, command.settings).run(command.main);
    if (wasCrowded()) lack(REAL_HEAP);
    return { ending: "exited", code, made: command.made, ...told() };
  } catch (fault) {
    // The library may have been stopped half way through a change, so the worker is spent.
    const stopped = { code: 0, spent: true };
    if (isOverflow(fault)) streams.write("errors", overflowTrace(fault));
    else if (!(fault instanceof StackCutShort))
      return { ending: "lacking", lacking: gapIn(fault), ...stopped, ...told() };
    return { ending: "overflow", ...stopped, ...told() };
  }
}

/** What the user's code was calling, if that is known. A fault of the runtime is a gap as well. */
function gapIn(fault: unknown): string {
  if (isThrowable(fault)) return dotted(fault.$type.name);
  if (!(fault instanceof Error)) return String(fault);
  if (fault.message === REAL_HEAP) return REAL_HEAP;
  const frames = framesOf(fault);
  const called = frames[frames.findIndex(({ method }) => method.owner.isUsers) - 1];
  return called ? String(called.method) : fault instanceof Lacking ? fault.message : String(fault);
}

function overflowTrace(fault: Error): string {
  const frame = framesOf(fault).find(({ method }) => method.owner.isUsers);
  const place = frame && `${frame.method}(${frame.method.owner.file?.sourceName}:${lineOf(frame)})`;
  return `java.lang.StackOverflowError\n${place ? `\tat ${place}\n` : ""}`;
}
