import { type Code, Flag, type Member } from "../classfile/class-file";
import { dotted } from "../classfile/descriptors";
import { replacementFor } from "../natives/registry";
import { translate } from "../translate/translate";
import type { Type } from "./type";
import type { Body } from "./values";

/** A method, which is turned into JavaScript when it is first called. */
export class Method {
  readonly name: string;
  readonly descriptor: string;
  readonly signature: string;
  readonly flags: number;
  /** Translated code reads this, and calls `link` only if it is missing. */
  body?: Body = undefined;
  /** Of a lambda that can reach itself: as `Recursion.body`. */
  deepBody?: Body = undefined;
  readonly #member: Member;
  #code?: Code;

  constructor(
    readonly owner: Type,
    member: Member,
  ) {
    this.name = member.name;
    this.descriptor = member.descriptor;
    this.signature = member.name + member.descriptor;
    this.flags = member.flags;
    this.#member = member;
  }

  get isStatic(): boolean {
    return (this.flags & Flag.static) !== 0;
  }

  get isVirtual(): boolean {
    return !(this.flags & (Flag.static | Flag.private)) && this.name !== "<init>";
  }

  get code(): Code | undefined {
    return (this.#code ??= this.owner.file?.code(this.#member));
  }

  link(): Body {
    return (this.body ??= replacementFor(this) ?? translate(this));
  }

  toString(): string {
    return dotted(this.name[0] === "<" ? this.owner.name : `${this.owner.name}.${this.name}`);
  }
}
