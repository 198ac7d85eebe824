// The `equals`, `hashCode` and `toString` of a record, as ObjectMethods would make them.
import { OBJECT, PRIMITIVES, isPrimitive } from "../classfile/descriptors";
import { toJava } from "../vm/strings";
import type { Field } from "../vm/type";
import type { Body } from "../vm/values";
import type { CallSite } from "./lambdas";
import { Phrases } from "./phrases";

export function recordMethod({ home, name }: CallSite): Body {
  const phrases = new Phrases(home);
  const isEqual = ({ key, descriptor: type }: Field): string => {
    const pair = [`self.${key}`, `other.${key}`];
    if (isPrimitive(type)) return `Object.is(${pair})`;
    return phrases.libraryCall("java/util/Objects", `equals(${OBJECT}${OBJECT})Z`, ...pair);
  };
  const hash = ({ key, descriptor: type }: Field): string =>
    isPrimitive(type)
      ? phrases.libraryCall(PRIMITIVES[type].box, `hashCode(${type})I`, `self.${key}`)
      : phrases.libraryCall("java/util/Objects", `hashCode(${OBJECT})I`, `self.${key}`);
  const shown = ({ name, key, descriptor }: Field): string =>
    `${phrases.hold(`${name}=`)}+${phrases.shown(`self.${key}`, descriptor)}`;

  const fields = home.instanceFields;
  let result: string;
  if (name === "equals") {
    const tests = ["other!==null", phrases.isInstance("other", home), ...fields.map(isEqual)];
    result = `${tests.join("&&")}?1:0`;
  } else if (name === "hashCode") {
    result = fields.reduce((sum, field) => `Math.imul(${sum},31)+${hash(field)}|0`, "0");
  } else {
    const title = phrases.hold(home.file?.nesting?.simpleName ?? home.name.split("/").pop());
    result = `${phrases.hold(toJava)}(${title}+"["+[${fields.map(shown)}].join(", ")+"]")`;
  }
  return phrases.evaluate(`function(self,other){return ${result}}`);
}
