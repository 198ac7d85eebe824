// Zips, in and out.
import { unzipSync, zipSync } from "fflate";
import { askEngine } from "../../engine/engine";
import { language, say } from "./words";

const MOST_MEBIBYTES = 256;
const UNIX = 3;

/** Any call may throw an Error with words for the reader. */
export class Zip {
  /** Of each file, by its name in the zip. */
  readonly sizes = new Map<string, number>();

  private constructor(
    readonly bytes: Uint8Array,
    readonly name: string,
  ) {
    this.#unzip(({ name, originalSize }) => !this.sizes.set(name, originalSize));
  }

  static async of(file: Blob, name: string): Promise<Zip> {
    requireRoom(file.size, name);
    return new Zip(new Uint8Array(await file.arrayBuffer()), name);
  }

  /** Only these are unpacked. */
  take(names: string[]): Record<string, Uint8Array> {
    requireRoom(
      names.reduce((sum, name) => sum + (this.sizes.get(name) ?? 0), 0),
      this.name,
    );
    const wanted = new Set(names);
    return this.#unzip(({ name }) => wanted.has(name));
  }

  #unzip(
    filter: (file: { name: string; originalSize: number }) => boolean,
  ): Record<string, Uint8Array> {
    try {
      return unzipSync(this.bytes, { filter });
    } catch {
      throw new Error(say("page.problem.bad-zip", this.name));
    }
  }
}

export function requireRoom(bytes: number, name: string): void {
  if (bytes > MOST_MEBIBYTES << 20)
    throw new Error(say("page.problem.too-large", name, MOST_MEBIBYTES));
}

/** A name that the zip does not mark as UTF-8, as Windows does not, comes as a letter for each byte. */
export async function pathOf(name: string): Promise<string> {
  const isBytes = /[\x80-\xff]/.test(name) && !/[\u0100-\uffff]/.test(name);
  const bytes = Uint8Array.from(name, (letter) => letter.charCodeAt(0));
  const path = isBytes ? (await askEngine(language(), "text", {}, bytes)).text : name;
  return path.replaceAll("\\", "/");
}

export function zipOf(files: Record<string, Uint8Array>): Uint8Array<ArrayBuffer> {
  // Marked as from DOS, its Korean names are garbled by unzip.
  return zipSync(files, { os: UNIX, attrs: 0o100644 << 16 }) as Uint8Array<ArrayBuffer>;
}
