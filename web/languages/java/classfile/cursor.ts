/** Reads big-endian numbers, one after another. */
export class Cursor {
  constructor(
    readonly bytes: Uint8Array,
    public at = 0,
  ) {}

  u1(): number {
    return this.bytes[this.at++];
  }

  u2(): number {
    return (this.u1() << 8) | this.u1();
  }

  i1(): number {
    return (this.u1() << 24) >> 24;
  }

  i2(): number {
    return (this.u2() << 16) >> 16;
  }

  i4(): number {
    return (this.u2() << 16) | this.u2();
  }

  skip(count: number): this {
    this.at += count;
    return this;
  }

  /** A count, and then that many items. */
  list<Item>(read: () => Item): Item[] {
    const items: Item[] = [];
    for (let left = this.u2(); left > 0; left--) items.push(read());
    return items;
  }
}
