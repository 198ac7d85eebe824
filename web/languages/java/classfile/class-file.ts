// The parts of a class file: chapter 4 of the Java Virtual Machine Specification.
import { Cursor } from "./cursor";
import { Pool } from "./pool";

export const Flag = {
  public: 0x1,
  private: 0x2,
  static: 0x8,
  final: 0x10,
  super: 0x20,
  native: 0x100,
  interface: 0x200,
  abstract: 0x400,
};

export interface Member {
  flags: number;
  name: string;
  descriptor: string;
  attributesAt: number;
}

export interface Handler {
  from: number;
  to: number;
  target: number;
  /** The name of a class. Undefined for `finally`. */
  catches?: string;
}

export interface Code {
  stackSlots: number;
  localSlots: number;
  bytes: Uint8Array;
  handlers: Handler[];
  attributesAt: number;
}

export class ClassFile {
  readonly pool: Pool;
  readonly flags: number;
  readonly name: string;
  readonly parent?: string;
  readonly interfaces: string[];
  readonly fields: Member[];
  readonly methods: Member[];
  readonly #bytes: Uint8Array;
  readonly #attributesAt: number;

  constructor(bytes: Uint8Array) {
    const cursor = new Cursor(bytes, 8);
    const pool = new Pool(cursor);
    const member = (): Member => ({
      flags: cursor.u2(),
      name: pool.text(cursor.u2()),
      descriptor: pool.text(cursor.u2()),
      attributesAt: skipAttributes(cursor),
    });
    this.#bytes = bytes;
    this.pool = pool;
    this.flags = cursor.u2();
    this.name = pool.name(cursor.u2());
    this.parent = this.#optionalName(cursor.u2());
    this.interfaces = cursor.list(() => pool.name(cursor.u2()));
    this.fields = cursor.list(member);
    this.methods = cursor.list(member);
    this.#attributesAt = cursor.at;
  }

  /** Of the class, or of the member or the code whose attributes are `at`. */
  attribute(name: string, at = this.#attributesAt): Cursor | undefined {
    const cursor = new Cursor(this.#bytes, at);
    for (let left = cursor.u2(); left > 0; left--) {
      if (this.pool.text(cursor.u2()) === name) return cursor.skip(4);
      cursor.skip(cursor.i4());
    }
  }

  code(method: Member): Code | undefined {
    const cursor = this.attribute("Code", method.attributesAt);
    if (!cursor) return;
    const [stackSlots, localSlots, size] = [cursor.u2(), cursor.u2(), cursor.i4()];
    const bytes = this.#bytes.subarray(cursor.at, cursor.skip(size).at);
    const handlers = cursor.list(() => ({
      from: cursor.u2(),
      to: cursor.u2(),
      target: cursor.u2(),
      catches: this.#optionalName(cursor.u2()),
    }));
    return { stackSlots, localSlots, bytes, handlers, attributesAt: cursor.at };
  }

  /** Of the instruction that is `at`; -1 if unknown. */
  line(code: Code, at: number): number {
    const cursor = this.attribute("LineNumberTable", code.attributesAt);
    const rows = cursor?.list(() => ({ from: cursor.u2(), line: cursor.u2() })) ?? [];
    return rows.filter(({ from }) => from <= at).pop()?.line ?? -1;
  }

  get sourceName(): string | undefined {
    const cursor = this.attribute("SourceFile");
    return cursor && this.pool.text(cursor.u2());
  }

  /** Each is the pool's index of a method handle, and those of its arguments. */
  get bootstraps(): { handle: number; values: number[] }[] {
    const cursor = this.attribute("BootstrapMethods");
    const read = (from: Cursor) => ({ handle: from.u2(), values: from.list(() => from.u2()) });
    return cursor?.list(() => read(cursor)) ?? [];
  }

  /** How a nested class was declared. A local one has no `outer`, and an anonymous one no name. */
  get nesting(): { outer?: string; simpleName?: string; flags: number } | undefined {
    const cursor = this.attribute("InnerClasses");
    const rows = cursor?.list(() => [cursor.u2(), cursor.u2(), cursor.u2(), cursor.u2()]);
    const own = rows?.find(([inner]) => this.pool.name(inner) === this.name);
    if (!own) return;
    const [, outer, name, flags] = own;
    const simpleName = name === 0 ? undefined : this.pool.text(name);
    return { outer: this.#optionalName(outer), simpleName, flags };
  }

  #optionalName(index: number): string | undefined {
    return index === 0 ? undefined : this.pool.name(index);
  }
}

/** Gives where they began. */
function skipAttributes(cursor: Cursor): number {
  const start = cursor.at;
  for (let left = cursor.u2(); left > 0; left--) cursor.skip(cursor.skip(2).i4());
  return start;
}
