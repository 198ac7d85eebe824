// The JavaScript for what a method does with other classes.
import { Flag } from "../classfile/class-file";
import { OBJECT, PRIMITIVES, STRING, isPrimitive } from "../classfile/descriptors";
import { load } from "../vm/loader";
import type { Method } from "../vm/method";
import { badgeOf, failCast, isInstance, makerOf, select, selectorOf } from "../vm/objects";
import { initialize } from "../vm/statics";
import { fromJava } from "../vm/strings";
import type { Type } from "../vm/type";
import { Scope } from "./scope";

export class Phrases extends Scope {
  /** `home` is the class of the code that is being written. */
  constructor(readonly home: Type) {
    super();
  }

  /** A statement, if one is needed. A user's class is set up anew for each deal. */
  initializing(type: Type): string {
    const isAbove = type === this.home || (!type.isInterface && this.home.supertypes.has(type));
    if (isAbove || (type.isReady && !type.isUsers)) return "";
    return `${this.hold(type)}.isReady||${this.hold(initialize)}(${this.hold(type)});`;
  }

  allocation(type: Type): string {
    return `new ${this.hold(makerOf(type))}`;
  }

  /** The call sees only the real function, never a stub, so the browser can inline it. */
  directCall(callee: Pick<Method, "body" | "link">, values: string[]): string {
    if (callee.body) return `${this.hold(callee.body)}(${values})`;
    const held = this.hold(callee);
    return `(${held}.body??${held}.link())(${values})`;
  }

  /** Of a static method of the library. */
  libraryCall(owner: string, signature: string, ...values: string[]): string {
    return this.directCall(initialize(load(owner)).resolve(signature) as Method, values);
  }

  /** The value as a string of JavaScript. */
  shown(value: string, type: string): string {
    const string = isPrimitive(type)
      ? this.libraryCall(PRIMITIVES[type].box, `toString(${type})${STRING}`, value)
      : this.libraryCall("java/lang/String", `valueOf(${OBJECT})${STRING}`, value);
    return `${this.hold(fromJava)}(${string})`;
  }

  virtualCall({ signature }: Method, values: string[]): string {
    const found = `${this.hold(select)}(${values[0]},${this.hold(signature)})`;
    return `(${values[0]}.${selectorOf(signature)}??${found})(${values})`;
  }

  /** A statement that throws if the value is null. */
  nullCheck(value: string): string {
    return `${value}.$type;`;
  }

  /** The value must not be null. */
  isInstance(value: string, type: Type): string {
    const asking = `${this.hold(isInstance)}(${value},${this.hold(type)})`;
    if (type.element) return asking;
    if (type.flags & Flag.final) return `${value}.$type===${this.hold(type)}`;
    return `(${value}.${badgeOf(type)}??${asking})`;
  }

  cast(value: string, type: Type): string {
    const failure = `${this.hold(failCast)}(${value},${this.hold(type)})`;
    return `${value}===null||${this.isInstance(value, type)}||${failure};`;
  }
}
