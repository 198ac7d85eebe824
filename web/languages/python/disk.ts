// The files and descriptors that a Python process sees.
import type { Files } from "../../sandbox/protocol";

type Operation = (...given: unknown[]) => unknown;
type Write = (stream: unknown, from: Int8Array, at: number, size: number, to: number) => number;

interface Node {
  mode: number;
  stream_ops: { read: Operation; mmap: Operation };
}

/** What is used here of Emscripten's. */
export interface FileSystem {
  streams: (object | null)[];
  ErrnoError: new (code: number) => Error;
  lookupPath(path: string): { node: Node };
  lstat(path: string): { mode: number };
  isDir(mode: number): boolean;
  isFile(mode: number): boolean;
  readdir(path: string): string[];
  readFile(path: string): Uint8Array<ArrayBuffer>;
  writeFile(path: string, contents: string | Uint8Array): void;
  mkdirTree(path: string): void;
  chdir(path: string): void;
  rmdir(path: string): void;
  unlink(path: string): void;
  open(path: string, flags: string): object;
  close(stream: object): void;
  write(stream: { node: Node; position: number }, ...rest: [Int8Array, number, number]): number;
  makedev(major: number, minor: number): number;
  registerDevice(device: number, operations: { write: Write; llseek(): never }): void;
  mkdev(path: string, device: number): void;
}

/** Where the process's doings go. A listener that throws stops the process. */
export interface Listener {
  wrote(device: Device, bytes: Uint8Array): void;
  grewFile(size: number): void;
  readInput(): void;
}

const DEVICES = ["stdout", "stderr", "host"] as const;
export type Device = (typeof DEVICES)[number];
const DEVICE_MAJOR = 200;
const ESPIPE = 70;
const LASTING_FOLDERS = ["dev", "lib", "proc"];

export class Disk {
  readonly #fs: FileSystem;
  #listener?: Listener;

  constructor(fs: FileSystem) {
    this.#fs = fs;
    for (const name of ["stdout", "stderr"]) fs.unlink(`/dev/${name}`);
    DEVICES.forEach((name, minor) => this.#addPipe(name, fs.makedev(DEVICE_MAJOR, minor)));
    const { write } = fs;
    fs.write = (stream, ...rest) => {
      if (fs.isFile(stream.node.mode)) this.#listener?.grewFile(stream.position + rest[2]);
      return write.call(fs, stream, ...rest);
    };
  }

  /** Leaves only these files, by path, and the three standard descriptors. */
  reset(files: Record<string, string | Uint8Array>, inputPaths: string[], listener: Listener) {
    const fs = this.#fs;
    this.#listener = undefined;
    for (const stream of fs.streams) if (stream) fs.close(stream);
    fs.chdir("/");
    fs.unlink("/dev/stdin");
    for (const name of this.#names("/")) {
      if (!LASTING_FOLDERS.includes(name)) this.#remove(`/${name}`);
    }
    for (const folder of ["/box", "/scratch", "/tmp"]) fs.mkdirTree(folder);
    fs.chdir("/scratch");
    for (const [path, contents] of Object.entries({ "/dev/stdin": "", ...files })) {
      fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      fs.writeFile(path, contents);
    }
    for (const path of inputPaths) this.#watchReads(path);
    fs.open("/dev/stdin", "r");
    fs.open("/dev/stdout", "w");
    fs.open("/dev/stderr", "w");
    this.#listener = listener;
  }

  /** The regular files of a folder, by name, except those at the `known` paths. */
  newFiles(folder: string, known: object): Files {
    const isNew = (path: string): boolean =>
      !(path in known) && this.#fs.isFile(this.#fs.lstat(path).mode);
    const names = this.#names(folder).filter((name) => isNew(`${folder}/${name}`));
    return Object.fromEntries(names.map((name) => [name, this.#fs.readFile(`${folder}/${name}`)]));
  }

  #names(folder: string): string[] {
    return this.#fs.readdir(folder).filter((name) => name !== "." && name !== "..");
  }

  #remove(path: string): void {
    if (!this.#fs.isDir(this.#fs.lstat(path).mode)) return this.#fs.unlink(path);
    for (const name of this.#names(path)) this.#remove(`${path}/${name}`);
    this.#fs.rmdir(path);
  }

  #addPipe(name: Device, device: number): void {
    this.#fs.registerDevice(device, {
      write: (_, from, at, size) => {
        this.#listener?.wrote(name, new Uint8Array(from.buffer, at, size));
        return size;
      },
      llseek: () => {
        throw new this.#fs.ErrnoError(ESPIPE);
      },
    });
    this.#fs.mkdev(`/dev/${name}`, device);
  }

  #watchReads(path: string): void {
    const { node } = this.#fs.lookupPath(path);
    const plain = node.stream_ops;
    const watched =
      (operation: Operation): Operation =>
      (...given) => {
        this.#listener?.readInput();
        return operation(...given);
      };
    node.stream_ops = { ...plain, read: watched(plain.read), mmap: watched(plain.mmap) };
  }
}
