// Makes the class of a lambda or a method reference, as LambdaMetafactory would.
import { Flag } from "../classfile/class-file";
import { PRIMITIVES, dotted, isPrimitive, partsOf } from "../classfile/descriptors";
import type { Pool } from "../classfile/pool";
import { FRAME_WORDS } from "../vm/deep";
import { nonNull } from "../vm/exceptions";
import { load, typeFor } from "../vm/loader";
import type { Method } from "../vm/method";
import { lack } from "../vm/stops";
import { Type } from "../vm/type";
import type { Body } from "../vm/values";
import { isRecursive, recursionOf } from "./cycles";
import { OPERATORS } from "./operators";
import { Phrases } from "./phrases";

/** An `invokedynamic` instruction. `values` are the pool's indexes of its fixed arguments. */
export interface CallSite {
  home: Type;
  pool: Pool;
  name: string;
  descriptor: string;
  values: number[];
}

const HandleKind = { static: 6, special: 7, constructor: 8 };
const Extra = { serializable: 1, markers: 2, bridges: 4 };
let lastLambda = 0;

/** Gives the function that takes the captured values, and makes the object. */
export function lambdaMaker(site: CallSite): Body {
  const { parameters: captured, result } = partsOf(site.descriptor);
  const { interfaces, descriptors } = extrasOf(site);
  const type = new Type({
    name: `${site.home.name}$$Lambda$${++lastLambda}`,
    flags: Flag.final,
    parent: load("java/lang/Object"),
    interfaces: [typeFor(result), ...interfaces.map(load)],
  });
  const names = captured.map((descriptor, index) => {
    type.addField({ flags: 0, name: `captured${index}`, descriptor, attributesAt: 0 });
    return `captured${index}`;
  });
  for (const descriptor of descriptors) {
    const method = type.addMethod({ flags: 0, name: site.name, descriptor, attributesAt: 0 });
    Object.assign(method, forwarders(site, descriptor, names));
  }
  const phrases = new Phrases(type);
  const storing = names.map((name) => `made.${name}=${name};`).join("");
  const making = `const made=${phrases.allocation(type)};${storing}return made`;
  const maker = phrases.evaluate(`function(${names}){${making}}`);
  if (names.length > 0) return maker;
  const only = maker();
  return () => only;
}

function extrasOf({ pool, values }: CallSite): { interfaces: string[]; descriptors: string[] } {
  const rest = values.slice(3);
  const number = () => (rest.length > 0 ? Number(pool.number(rest.shift() as number)) : 0);
  const flags = number();
  const list = (flag: number) =>
    flags & flag ? rest.splice(0, number()).map((index) => pool.name(index)) : [];
  const interfaces = list(Extra.markers);
  if (flags & Extra.serializable) interfaces.push("java/io/Serializable");
  return { interfaces, descriptors: [pool.name(values[0]), ...list(Extra.bridges)] };
}

/** The interface's method: it casts and boxes, and calls the target. */
function forwarders(
  site: CallSite,
  descriptor: string,
  fields: string[],
): Pick<Method, "body" | "deepBody"> {
  const phrases = new Phrases(site.home);
  const { kind, target: reference } = site.pool.handle(site.values[1]);
  const owner = load(reference.owner);
  const target = owner.resolve(reference.name + reference.descriptor) ?? lack(dotted(owner.name));
  const erased = partsOf(descriptor);
  const exact = partsOf(site.pool.name(site.values[2]));
  const wanted = partsOf(target.descriptor);
  const isNew = kind === HandleKind.constructor;
  const hasReceiver = !isNew && kind !== HandleKind.static;
  if (hasReceiver) wanted.parameters.unshift(owner.descriptor);

  const names = erased.parameters.map((_, index) => `given${index}`);
  let text = "";
  exact.parameters.forEach((type, index) => {
    if (type !== erased.parameters[index]) text += phrases.cast(names[index], typeFor(type));
    const value = converted(phrases, names[index], type, wanted.parameters[fields.length + index]);
    text += `${names[index]}=${value};`;
  });
  const values = [...fields.map((field) => `self.${field}`), ...names];
  if (hasReceiver) text += `${phrases.hold(nonNull)}(${values[0]});`;
  else text += phrases.initializing(target.owner);
  const isVirtual = target.isVirtual && kind !== HandleKind.special;
  const given = isNew ? owner.descriptor : wanted.result;
  const result = erased.result === "V" ? "" : converted(phrases, "result", given, erased.result);
  const calling = isNew
    ? `${phrases.allocation(owner)};${phrases.directCall(target, ["result", ...values])}`
    : phrases[isVirtual ? "virtualCall" : "directCall"](target, values);
  const parameters = ["self", ...names];
  const body = phrases.evaluate(
    `function(${parameters}){${text}const result=${calling};return ${result}}`,
  );
  // A forwarder is never saved, so it must have nothing left to do after its call.
  const endsInCall = !isNew && (result === "" || result === "result");
  if (!endsInCall || isVirtual || !isRecursive(target)) return { body };
  const call = phrases.directCall(recursionOf(target), [...values, `depth+${2 * FRAME_WORDS}`]);
  const deepBody = phrases.evaluate(`function(${parameters},depth){${text}return ${call}}`);
  return { body, deepBody };
}

function converted(phrases: Phrases, value: string, from: string, to: string): string {
  if (!isPrimitive(to)) {
    if (!isPrimitive(from)) return value;
    const { box } = PRIMITIVES[from];
    return phrases.libraryCall(box, `valueOf(${from})L${box};`, value);
  }
  if (!isPrimitive(from)) {
    const inside = Object.keys(PRIMITIVES).find((key) => from === `L${PRIMITIVES[key].box};`);
    const unboxed = `${phrases.hold(nonNull)}(${value}).value`;
    if (inside) return converted(phrases, unboxed, inside, to);
    // A generic result may be any box that widens to the wanted type.
    const widening = { J: BigInt, D: Number, F: (held: number) => Math.fround(Number(held)) }[to];
    return widening ? `${phrases.hold(widening)}(${unboxed})` : unboxed;
  }
  const letter = (type: string) => ({ J: "l", F: "f", D: "d" })[type] ?? "i";
  return OPERATORS.get(`${letter(from)}2${letter(to)}`)?.write([value], phrases) ?? value;
}
