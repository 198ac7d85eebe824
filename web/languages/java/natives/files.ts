// The streams of java.io, on the job's disk.
import { STRING } from "../classfile/descriptors";
import { type Sink, Source } from "../vm/disk";
import { fail, nonNull } from "../vm/exceptions";
import { callDirect, construct } from "../vm/objects";
import { running } from "../vm/process";
import { lack } from "../vm/stops";
import { fromJava } from "../vm/strings";
import type { JavaObject } from "../vm/values";
import { type Natives, no, nothing } from "./registry";

type Stream = { fd: { fd: number } };
const EXISTS_AND_IS_REGULAR = 3;
const FILE = "Ljava/io/File;";

const opened = ({ fd }: Stream): Source | Sink =>
  running().disk.open[fd.fd] ?? fail("java/io/IOException", "Stream Closed");

function sourceOf(stream: Stream): Source {
  const source = opened(stream);
  return source instanceof Source ? source : lack("FileInputStream");
}

function sinkOf(stream: Stream): Sink {
  const sink = opened(stream);
  return sink instanceof Source ? lack("FileOutputStream") : sink;
}

function attach(stream: Stream, path: JavaObject, file?: Source | Sink): void {
  if (!file) fail("java/io/FileNotFoundException", `${fromJava(path)} (No such file or directory)`);
  stream.fd.fd = running().disk.open.push(file) - 1;
}

function part(array: Int8Array, at: number, count: number): Uint8Array {
  if (at < 0 || count < 0 || at + count > nonNull(array).length) {
    fail("java/lang/IndexOutOfBoundsException");
  }
  return new Uint8Array(array.buffer, array.byteOffset + at, count);
}

const sourceAt = (file: JavaObject) => running().disk.source(fromJava(file.path as JavaObject));

/** The JDK's own would read the file through a channel, and those are not here. */
function scannerOfFile(rest: string): Natives[string] {
  return {
    [`<init>(${FILE}${rest})V`](scanner: JavaObject, file: JavaObject, ...others: JavaObject[]) {
      const stream = construct("java/io/FileInputStream", `(${FILE})V`, file);
      const signature = `<init>(Ljava/io/InputStream;${rest})V`;
      callDirect("java/util/Scanner", signature, scanner, stream, ...others);
    },
  };
}

export const files: Natives = {
  "java/util/Scanner": {
    ...scannerOfFile(""),
    ...scannerOfFile(STRING),
    ...scannerOfFile("Ljava/nio/charset/Charset;"),
  },
  "java/io/FileDescriptor": {
    getHandle: () => -1n,
    getAppend: no,
    close0: (descriptor: Stream["fd"]) => void (descriptor.fd = -1),
  },
  "java/io/FileCleanable": { "<clinit> register unregister": nothing },
  "java/io/FileInputStream": {
    open0: (stream: Stream, path: JavaObject) =>
      attach(stream, path, running().disk.source(fromJava(path))),
    read0: (stream: Stream) => sourceOf(stream).take(1)[0] ?? -1,
    readBytes(stream: Stream, array: Int8Array, at: number, count: number) {
      const room = part(array, at, count);
      const piece = sourceOf(stream).take(count);
      room.set(piece);
      return piece.length === 0 && count > 0 ? -1 : piece.length;
    },
    available0: (stream: Stream) => sourceOf(stream).bytes.length - sourceOf(stream).at,
    length0: (stream: Stream) => BigInt(sourceOf(stream).bytes.length),
    position0: (stream: Stream) => BigInt(sourceOf(stream).at),
    skip0: (stream: Stream, count: bigint) => BigInt(sourceOf(stream).take(Number(count)).length),
  },
  "java/io/FileOutputStream": {
    open0: (stream: Stream, path: JavaObject, appends: number) =>
      attach(stream, path, running().disk.sink(fromJava(path), appends !== 0)),
    "write(IZ)V": (stream: Stream, byte: number) => sinkOf(stream)(Uint8Array.of(byte)),
    writeBytes: (stream: Stream, array: Int8Array, at: number, count: number) =>
      sinkOf(stream)(part(array, at, count)),
  },
  "java/io/UnixFileSystem": {
    getBooleanAttributes0: (_: unknown, file: JavaObject) =>
      sourceAt(file) ? EXISTS_AND_IS_REGULAR : 0,
    checkAccess: (_: unknown, file: JavaObject) => Number(sourceAt(file) !== undefined),
    getLength: (_: unknown, file: JavaObject) => BigInt(sourceAt(file)?.bytes.length ?? 0),
  },
};
