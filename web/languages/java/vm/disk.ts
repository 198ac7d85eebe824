// The files of one job: its standard streams, and its working folder.
import type { Job } from "../../../sandbox/protocol";
import type { Streams } from "../../../sandbox/streams";
import { lack } from "./stops";

const STANDARD_INPUT = /^\/(dev\/stdin|dev\/fd\/0|proc\/self\/fd\/0)$/;
const INPUT_FILE = /^(\/box\/)?input\.txt$/;
const encoder = new TextEncoder();

export class Source {
  at = 0;

  constructor(
    readonly bytes: Uint8Array,
    readonly onRead?: () => void,
  ) {}

  take(count: number): Uint8Array {
    this.onRead?.();
    const piece = this.bytes.subarray(this.at, this.at + count);
    this.at += piece.length;
    return piece;
  }
}

export type Sink = (bytes: Uint8Array) => void;

class WrittenFile {
  size = 0;
  #room = new Uint8Array(0);

  get bytes(): Uint8Array {
    return this.#room.subarray(0, this.size);
  }

  append(piece: Uint8Array): void {
    if (this.size + piece.length > this.#room.length) {
      const larger = new Uint8Array(2 * (this.size + piece.length));
      larger.set(this.bytes);
      this.#room = larger;
    }
    this.#room.set(piece, this.size);
    this.size += piece.length;
  }
}

export class Disk {
  hasReadInput = false;
  /** By descriptor. */
  readonly open: (Source | Sink)[];
  readonly #written = new Map<string, WrittenFile>();
  readonly #input: Uint8Array;

  constructor(
    readonly job: Job,
    readonly streams: Pick<Streams, "write" | "abandon" | "printed">,
  ) {
    this.#input = encoder.encode(job.input);
    this.open = [
      this.source("/dev/stdin") as Source,
      (bytes) => streams.write("output", bytes),
      (bytes) => streams.write("errors", bytes),
    ];
  }

  /** The start of each file that the job made. */
  get made(): Record<string, string> {
    const start = ({ bytes }: WrittenFile) => bytes.subarray(0, this.job.kept_file_bytes);
    const decoder = new TextDecoder();
    return Object.fromEntries(
      [...this.#written].map(([name, file]) => [name, decoder.decode(start(file))]),
    );
  }

  /** Undefined if there is no such file. */
  source(path: string): Source | undefined {
    const name = path.replace(/^(\.\/)+/, "");
    const written = this.#written.get(name);
    if (written) return new Source(written.bytes);
    if (STANDARD_INPUT.test(name) || (this.job.offers_input_file && INPUT_FILE.test(name))) {
      return new Source(this.#input, () => (this.hasReadInput = true));
    }
    if (Object.hasOwn(this.job.files, name))
      return new Source(encoder.encode(this.job.files[name]));
    if (name === "/dev/null") return new Source(new Uint8Array());
    if (/^\/(dev|proc)\//.test(name)) lack(name);
  }

  /** Undefined if it would lie outside the working folder. */
  sink(path: string, appends: boolean): Sink | undefined {
    const name = path.replace(/^(\.\/)+/, "");
    if (name === "/dev/null") return () => {};
    if (name === "/dev/stdout") return this.open[1] as Sink;
    if (name === "/dev/stderr") return this.open[2] as Sink;
    if (/^\/(tmp|dev)\/[^/]+$/.test(name)) lack(name);
    if (name.includes("/")) return;
    const file = (appends && this.#written.get(name)) || new WrittenFile();
    this.#written.set(name, file);
    return (bytes) =>
      file.size > this.job.file_size ? this.streams.abandon("file_size") : file.append(bytes);
  }
}
