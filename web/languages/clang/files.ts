// The files and streams of one run, for the WASI shim.
import {
  ConsoleStdout,
  Directory,
  type Fd,
  File,
  type Inode,
  OpenFile,
  PreopenDirectory,
  wasi,
} from "@bjorn3/browser_wasi_shim";
import type { Job } from "../../sandbox/protocol";
import type { Streams } from "../../sandbox/streams";

/** As on a judge it is no terminal, so the C library buffers it. */
class Redirected extends ConsoleStdout {
  fd_fdstat_get(): { ret: number; fdstat: wasi.Fdstat } {
    return { ret: 0, fdstat: new wasi.Fdstat(wasi.FILETYPE_REGULAR_FILE, 0) };
  }
}

/** A file that knows whether it was read. */
class Input extends File {
  wasRead = false;

  constructor(text: string) {
    super([], { readonly: true });
    const bytes = new TextEncoder().encode(text);
    Object.defineProperty(this, "data", { get: () => ((this.wasRead = true), bytes) });
  }
}

/** The shim copies a whole file on each write, which takes minutes for a large one. */
const { fd_write } = OpenFile.prototype;
let onGrowth: (size: number) => void;
OpenFile.prototype.fd_write = function (this: OpenFile, data: Uint8Array) {
  const size = Number(this.file_pos) + data.length;
  const old = this.file.data;
  if (!this.file.readonly && size > old.length) {
    onGrowth(size);
    const fits = size <= old.buffer.byteLength;
    this.file.data = new Uint8Array(fits ? old.buffer : new ArrayBuffer(2 * size), 0, size);
    if (!fits) this.file.data.set(old);
  }
  return fd_write.call(this, data);
};

export class JobFiles {
  /** By their numbers. */
  readonly descriptors: Fd[];
  readonly #input: Input;
  readonly #folder: Map<string, Inode>;
  readonly #keptBytes: number;

  constructor(job: Job, streams: Streams) {
    this.#keptBytes = job.kept_file_bytes;
    this.#input = new Input(job.input);
    this.#folder = new Map(
      Object.entries(job.files).map(([name, text]) => [name, new Input(text)]),
    );
    this.#folder.set(
      "dev",
      new Directory(
        new Map([
          ["stdin", this.#input],
          ["null", new File([])],
        ]),
      ),
    );
    if (job.offers_input_file) this.#folder.set("input.txt", this.#input);
    onGrowth = (size) => size > job.file_size && streams.abandon("file_size");
    this.descriptors = [
      new OpenFile(this.#input),
      new Redirected((bytes) => streams.write("output", bytes)),
      new Redirected((bytes) => streams.write("errors", bytes)),
      new PreopenDirectory("/", this.#folder),
    ];
  }

  get left(): { files: Record<string, string>; read_input: boolean } {
    const files: Record<string, string> = {};
    for (const [name, file] of this.#folder) {
      if (!(file instanceof File) || file instanceof Input) continue;
      files[name] = new TextDecoder().decode(file.data.subarray(0, this.#keptBytes));
    }
    return { files, read_input: this.#input.wasRead };
  }
}
