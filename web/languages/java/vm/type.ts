// A class, an interface, an array type or a primitive type, once it is loaded.
import { type ClassFile, Flag, type Member } from "../classfile/class-file";
import { zeroOf } from "../classfile/descriptors";
import { Method } from "./method";
import type { JavaObject } from "./values";

export interface Field extends Member {
  owner: Type;
  /** The property that holds it, in an object or in the owner's `statics`. */
  key: string;
}

interface Declaration {
  name: string;
  descriptor?: string;
  flags: number;
  parent?: Type;
  interfaces?: Type[];
  element?: Type;
  file?: ClassFile;
  isUsers?: boolean;
}

let lastId = 0;

export class Type {
  readonly id = ++lastId;
  /** As in "java/lang/String", "[I" and "int". */
  readonly name: string;
  readonly descriptor: string;
  readonly flags: number;
  readonly parent?: Type;
  readonly interfaces: Type[];
  /** Itself first, then its interfaces, and then those of its parent: the order of a field's search. */
  readonly supertypes: Set<Type>;
  readonly element?: Type;
  readonly file?: ClassFile;
  readonly isUsers: boolean;
  readonly fields: Field[] = [];
  /** By name and descriptor. */
  readonly methods = new Map<string, Method>();

  /** Its static set-up has begun, and has not failed. */
  isReady = false;
  hasFailed = false;
  /** These are made on demand. */
  array?: Type = undefined;
  mirror?: JavaObject = undefined;
  maker?: new () => JavaObject = undefined;
  #statics?: Record<string, unknown>;

  constructor(declared: Declaration) {
    this.name = declared.name;
    this.descriptor = declared.descriptor ?? `L${declared.name};`;
    this.flags = declared.flags;
    this.parent = declared.parent;
    this.interfaces = declared.interfaces ?? [];
    this.element = declared.element;
    this.file = declared.file;
    this.isUsers = declared.isUsers ?? false;
    this.supertypes = new Set([this]);
    for (const above of this.parent ? [...this.interfaces, this.parent] : []) {
      for (const type of above.supertypes) this.supertypes.add(type);
    }
    for (const member of this.file?.fields ?? []) this.addField(member);
    for (const member of this.file?.methods ?? []) this.addMethod(member);
  }

  get isInterface(): boolean {
    return (this.flags & Flag.interface) !== 0;
  }

  get statics(): Record<string, unknown> {
    return (this.#statics ??= this.blankStatics());
  }

  /** With the inherited ones first. */
  get instanceFields(): Field[] {
    const own = this.fields.filter(({ flags }) => !(flags & Flag.static));
    return [...(this.parent?.instanceFields ?? []), ...own];
  }

  blankStatics(): Record<string, unknown> {
    const own = this.fields.filter(({ flags }) => flags & Flag.static);
    return Object.fromEntries(own.map(({ key, descriptor }) => [key, zeroOf(descriptor)]));
  }

  addField({ flags, name, descriptor, attributesAt }: Member): void {
    const isPlain = /^[a-z]\w*$/i.test(name) && !this.parent?.field(name);
    const key = isPlain ? name : `$field${this.id}_${this.fields.length}`;
    this.fields.push({ flags, name, descriptor, attributesAt, owner: this, key });
  }

  addMethod(member: Member): Method {
    const method = new Method(this, member);
    this.methods.set(method.signature, method);
    return method;
  }

  field(name: string): Field | undefined {
    for (const type of this.supertypes) {
      for (const field of type.fields) if (field.name === name) return field;
    }
  }

  /** The method that a reference through this type means. */
  resolve(signature: string): Method | undefined {
    return this.methods.get(signature) ?? this.#inherited(signature, () => true);
  }

  /** The method that a virtual call runs on an object of this type. */
  select(signature: string): Method | undefined {
    return this.#inherited(signature, (method) => method.isVirtual);
  }

  isSubtypeOf(wanted: Type): boolean {
    if (this.element && wanted.element) return this.element.isSubtypeOf(wanted.element);
    return this.supertypes.has(wanted);
  }

  #inherited(signature: string, counts: (method: Method) => boolean): Method | undefined {
    const inClass = this.#inClasses(signature, counts);
    if (inClass) return inClass;
    const declared = [...this.supertypes].flatMap((type) => type.methods.get(signature) ?? []);
    const offered = declared.filter((method) => method.isVirtual);
    const nearest = offered.filter((method) =>
      offered.every((other) => other === method || !other.owner.supertypes.has(method.owner)),
    );
    return nearest.find(({ flags }) => !(flags & Flag.abstract)) ?? nearest[0];
  }

  #inClasses(signature: string, counts: (method: Method) => boolean): Method | undefined {
    const own = this.methods.get(signature);
    if (own && counts(own)) return own;
    return this.parent && this.parent.#inClasses(signature, counts);
  }
}
