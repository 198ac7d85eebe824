// The JDK's class files, as helpers/Packer.java lays them out.

export class Library {
  readonly packagesOfBase: string[];
  /** By name. A public class that was left out of the pack has no bytes. */
  readonly #files = new Map<string, Uint8Array>();
  readonly #packages = new Map<string, string[]>();

  /** A line of java.base's packages, one of "NAME SIZE" a class, an empty one, and the bytes. */
  constructor(packed: Uint8Array) {
    let at = packed.findIndex((byte, index) => byte === 10 && packed[index - 1] === 10) + 1;
    const [first, ...lines] = new TextDecoder().decode(packed.subarray(0, at - 2)).split("\n");
    this.packagesOfBase = first.split(" ");
    for (const line of lines) {
      const [name, size] = line.split(" ");
      this.#files.set(name, packed.subarray(at, (at += Number(size))));
      const folder = name.slice(0, Math.max(0, name.lastIndexOf("/")));
      if (!this.#packages.get(folder)?.push(name)) this.#packages.set(folder, [name]);
    }
  }

  namesIn(folder: string): string[] {
    return this.#packages.get(folder) ?? [];
  }

  isLeftOut(name: string): boolean {
    return this.#files.get(name)?.length === 0;
  }

  read(name: string): Uint8Array | undefined {
    return this.isLeftOut(name) ? undefined : this.#files.get(name);
  }
}
