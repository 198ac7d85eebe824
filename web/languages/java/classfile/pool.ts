// The constant pool of a class file. Most entries are never used, so each is read on demand.
import { Cursor } from "./cursor";

export const Tag = { text: 1, int: 3, float: 4, long: 5, double: 6, class: 7, string: 8 };
/** By tag. A text gives its own. */
const ENTRY_SIZES = [0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2];

export interface Reference {
  owner: string;
  name: string;
  descriptor: string;
}

export class Pool {
  readonly #bytes: Uint8Array;
  readonly #starts: number[] = [0];
  readonly #texts: (string | undefined)[];

  constructor(cursor: Cursor) {
    this.#bytes = cursor.bytes;
    const count = cursor.u2();
    this.#texts = new Array(count);
    while (this.#starts.length < count) {
      const tag = cursor.u1();
      this.#starts.push(cursor.at);
      if (tag === Tag.long || tag === Tag.double) this.#starts.push(0);
      cursor.skip(tag === Tag.text ? cursor.u2() : ENTRY_SIZES[tag]);
    }
  }

  tag(index: number): number {
    return this.#bytes[this.#starts[index] - 1];
  }

  entry(index: number): Cursor {
    return new Cursor(this.#bytes, this.#starts[index]);
  }

  text(index: number): string {
    return (this.#texts[index] ??= decodeText(this.entry(index)));
  }

  /** The text of a class, a string or a method type. */
  name(index: number): string {
    return this.text(this.entry(index).u2());
  }

  number(index: number): number | bigint {
    const view = new DataView(this.#bytes.buffer, this.#bytes.byteOffset + this.#starts[index]);
    const tag = this.tag(index);
    if (tag === Tag.long) return view.getBigInt64(0);
    if (tag === Tag.int) return view.getInt32(0);
    return tag === Tag.float ? view.getFloat32(0) : view.getFloat64(0);
  }

  /** Of a field, a method or a dynamic call. */
  nameAndDescriptor(index: number): Omit<Reference, "owner"> {
    const pair = this.entry(this.entry(index).skip(2).u2());
    return { name: this.text(pair.u2()), descriptor: this.text(pair.u2()) };
  }

  reference(index: number): Reference {
    const { name, descriptor } = this.nameAndDescriptor(index);
    return { owner: this.name(this.entry(index).u2()), name, descriptor };
  }

  handle(index: number): { kind: number; target: Reference } {
    const entry = this.entry(index);
    return { kind: entry.u1(), target: this.reference(entry.u2()) };
  }
}

/** Java's UTF-8 encodes each half of a surrogate pair by itself, which TextDecoder refuses. */
function decodeText(cursor: Cursor): string {
  const end = cursor.u2() + cursor.at;
  const units: number[] = [];
  while (cursor.at < end) {
    const first = cursor.u1();
    if (first < 0x80) units.push(first);
    else if (first < 0xe0) units.push(((first & 31) << 6) | (cursor.u1() & 63));
    else units.push(((first & 15) << 12) | ((cursor.u1() & 63) << 6) | (cursor.u1() & 63));
  }
  return textOf(units);
}

/** In pieces, since each unit is an argument on the stack. */
export function textOf(units: number[] | Uint8Array | Uint16Array): string {
  const piece = 1024;
  if (units.length <= piece) return String.fromCharCode.apply(null, units as number[]);
  let text = "";
  for (let at = 0; at < units.length; at += piece) text += textOf(units.slice(at, at + piece));
  return text;
}
