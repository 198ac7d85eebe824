// The `+` of strings, as StringConcatFactory would make it. Only a few of the JDK's classes use it.
import { partsOf } from "../classfile/descriptors";
import { toJava } from "../vm/strings";
import type { Body } from "../vm/values";
import type { CallSite } from "./lambdas";
import { Phrases } from "./phrases";

const [ARGUMENT, CONSTANT] = ["\u0001", "\u0002"];

export function joiner({ home, pool, descriptor, values }: CallSite): Body {
  const phrases = new Phrases(home);
  const [recipe, ...constants] = values.map((index) => pool.name(index));
  const { parameters } = partsOf(descriptor);
  const names = parameters.map((_, index) => `given${index}`);
  const shown = parameters.map((type, index) => phrases.shown(names[index], type));
  const pieces = [...recipe].map((sign) =>
    sign === ARGUMENT ? shown.shift() : phrases.hold(sign === CONSTANT ? constants.shift() : sign),
  );
  const joined = `${phrases.hold(toJava)}([${pieces}].join(""))`;
  return phrases.evaluate(`function(${names}){return ${joined}}`);
}
