// One run of `python3`: what it is given, and what it is seen to do.
import type { Ending, Files, Job, Reply } from "../../sandbox/protocol";
import { Streams } from "../../sandbox/streams";
import type { Device, Disk, Listener } from "./disk";
import { type Interpreter, NO_LIMIT } from "./interpreter";

const LAST_BYTES = 1 << 20;
const FULL_STACK = /call stack|too much recursion|out of bounds/i;
const decoder = new TextDecoder();

/** Thrown through the interpreter, where no Python code can catch it. */
class Stop {
  constructor(
    readonly ending: Ending,
    readonly lacking?: string,
    readonly reason?: Reply["reason"],
  ) {}
}

const inFolder = <T>(folder: string, files: Record<string, T>): Record<string, T> =>
  Object.fromEntries(Object.entries(files).map(([name, file]) => [`${folder}/${name}`, file]));

export class Process implements Listener {
  /** What it had to import or compile, and a later process could find ready. */
  readonly loaded: string[] = [];
  readonly #streams: Streams;
  #hasReadInput = false;

  constructor(
    readonly python: Interpreter,
    readonly job: Job,
  ) {
    this.#streams = new Streams(job);
  }

  /** Gives the files that it starts with, by path. */
  mount(disk: Disk, box: Files): object {
    const { job } = this;
    const copies = job.offers_input_file ? ["/scratch/input.txt", "/box/input.txt"] : [];
    const inputPaths = ["/dev/stdin", ...copies];
    const files = {
      ...inFolder("/box", box),
      ...inFolder("/scratch", job.files),
      ...Object.fromEntries(inputPaths.map((path) => [path, job.input])),
    };
    disk.reset(files, inputPaths, this);
    return files;
  }

  run(disk: Disk, box: Files): Reply {
    const given = this.mount(disk, box);
    const ended = this.#execute();
    const left = Object.entries(disk.newFiles("/scratch", given));
    const start = (bytes: Uint8Array): string =>
      decoder.decode(bytes.subarray(0, this.job.kept_file_bytes));
    return {
      ...ended,
      ...this.#streams.printed,
      read_input: this.#hasReadInput,
      files: Object.fromEntries(left.map(([name, bytes]) => [name, start(bytes)])),
      made: disk.newFiles("/box", given),
    };
  }

  wrote(device: Device, bytes: Uint8Array): void {
    if (device === "host") return this.#hear(...decoder.decode(bytes).split(" ", 2));
    this.#streams.write(device === "stdout" ? "output" : "errors", bytes);
  }

  grewFile(size: number): void {
    if (size > this.job.file_size) throw new Stop("file_size");
  }

  readInput(): void {
    this.#hasReadInput = true;
  }

  #execute(): Pick<Reply, "ending" | "code" | "lacking" | "reason" | "memory"> {
    const values = [this.job.arguments.slice(1), this.job.environment].map((value) =>
      JSON.stringify(value),
    );
    this.python.limitMemory(this.job.memory);
    try {
      const code = this.python.execute(`__import__("as_on_linux.command").command.run(${values})`);
      if (!code && this.python.mayPassOn64Bits(this.job.memory))
        return { ending: "lacking", code: 0, reason: "unjudged.memory" };
      return { ending: "exited", code: code ?? 0, memory: this.python.mostMemoryUsed };
    } catch (thrown) {
      if (thrown instanceof Stop) return { ...thrown, code: 0 };
      // With no room even for a traceback, Python can fail in any way.
      const room = this.job.memory - this.python.mostMemoryUsed;
      if (room < LAST_BYTES) return { ending: "memory", code: 0 };
      if (FULL_STACK.test(String(thrown))) return { ending: "overflow", code: 0 };
      throw thrown;
    }
  }

  /** What as_on_linux/host.py tells. */
  #hear(word?: string, name = ""): void {
    if (word === "loaded") this.loaded.push(name);
    else if (word === "unlimit") this.python.limitMemory(NO_LIMIT);
    else if (word?.startsWith("unjudged."))
      throw new Stop("lacking", name, word as Reply["reason"]);
    else throw new Stop(word as Ending, name || undefined);
  }
}
