// Turns a method's bytecode into a JavaScript function, which the browser then optimises.
import { isWide, partsOf } from "../classfile/descriptors";
import { ENTRY, FRAME_WORDS, MOST_DEPTH, finishUnwound } from "../vm/deep";
import type { Method } from "../vm/method";
import type { Body } from "../vm/values";
import { isRecursive, recursionOf } from "./cycles";
import { flatLayout, nestedLayout } from "./layout";
import { Phrases } from "./phrases";
import { Writer } from "./writer";

function parametersOf(method: Method): string[] {
  const names = method.isStatic ? [] : ["l0"];
  let slot = names.length;
  for (const parameter of partsOf(method.descriptor).parameters) {
    names.push(`l${slot}`);
    slot += isWide(parameter) ? 2 : 1;
  }
  return names;
}

export function translate(method: Method): Body {
  const parameters = parametersOf(method);
  if (!isRecursive(method)) {
    const writer = new Writer(method, nestedLayout, false);
    return writer.finish(parameters, writer.walk());
  }
  const phrases = new Phrases(method.owner);
  const call = phrases.directCall(recursionOf(method), [...parameters, "0"]);
  const result = `result===undefined?${phrases.hold(finishUnwound)}():result`;
  return phrases.evaluate(`function(${parameters}){const result=${call};return ${result}}`);
}

export function translateDeep(method: Method): Body {
  const writer = new Writer(method, nestedLayout, true);
  const parameters = parametersOf(method);
  const { localSlots, stackSlots } = writer.code;
  const words = FRAME_WORDS + 2 * (localSlots + stackSlots);
  const saving = `${writer.hold(recursionOf(method))}.save(${ENTRY},[${parameters}])`;
  const text = `if(depth>${MOST_DEPTH})return ${saving};depth+=${words};`;
  return writer.finish([...parameters, "depth"], [{ at: 0, text }, ...writer.walk()]);
}

export function translateResuming(method: Method): Body {
  const writer = new Writer(method, () => flatLayout, true);
  const lines = writer.walk();
  const entries = writer.pauses.map(({ at, saved, result }) => {
    const restoring = saved.map((name, index) => `${name}=saved[${index}];`).join("");
    const following = writer.instructions.find((instruction) => instruction.at > at)?.at ?? 0;
    const receiving = writer.guarded(at, `${result}=outcome();`);
    return { at, text: `case ${~at}:${restoring}${receiving}${flatLayout.jump(at, following)}` };
  });
  lines.splice(-1, 0, ...entries);
  const start = { at: 0, text: "var depth=0,next=~at;" };
  return writer.finish(["at", "saved", "outcome"], [start, ...lines]);
}
