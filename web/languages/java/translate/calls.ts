// The JavaScript for the instructions that call a method.
import type { Instruction } from "../classfile/bytecode";
import { dotted, isPrimitive, isWide, partsOf } from "../classfile/descriptors";
import { accessThrough } from "../natives/handles";
import { load } from "../vm/loader";
import type { Method } from "../vm/method";
import { lack } from "../vm/stops";
import { deepSelectorOf, leadsBack, recursionOf, selectDeep } from "./cycles";
import { operate } from "./instructions";
import { joiner } from "./joining";
import { lambdaMaker } from "./lambdas";
import { recordMethod } from "./records";
import { targetsOf } from "./targets";
import type { Writer } from "./writer";

function receiving({ operands }: Writer, call: string, result: string): string {
  return result === "V" ? `${call};` : operands.compute(call, isWide(result));
}

export function invoke(writer: Writer, instruction: Instruction): string {
  const { owner, name, descriptor } = writer.file.pool.reference(instruction.operand);
  const isStatic = instruction.name === "invokestatic";
  const inlined = isStatic ? operate(writer, `${owner}.${name}${descriptor}`) : undefined;
  if (inlined) return inlined;

  const { parameters, result } = partsOf(descriptor);
  const values = writer.operands.popMany(parameters.length + (isStatic ? 0 : 1));
  if (owner === "java/lang/Object" && name === "<init>") return "";
  if (owner === "java/lang/invoke/VarHandle" && !isStatic) {
    if (writer.home.isUsers) lack("VarHandle"); // nothing here checks the types of its operands
    return receiving(writer, `${writer.hold(accessThrough(name))}(${values})`, result);
  }

  const target = load(owner).resolve(name + descriptor) ?? lack(dotted(`${owner}.${name}`));
  const isSpecial = instruction.name === "invokespecial";
  const isDeep = writer.isDeep && leadsBack(writer.method, instruction);
  const isDirect =
    isSpecial || !target.isVirtual || (isDeep && targetsOf(writer.method, instruction).isCertain);
  let before = "";
  if (isStatic) before = writer.initializing(target.owner);
  else if (isDirect && !isSpecial) before = writer.nullCheck(values[0]);
  if (isDeep) {
    const call = deepCall(writer, target, [...values, "depth"], isDirect);
    return before + pausing(writer, instruction.at, call, result);
  }

  const call = isDirect ? writer.directCall(target, values) : writer.virtualCall(target, values);
  const calling = before + receiving(writer, call, result);
  if (!target.owner.isUsers) return calling + writer.heapCheck();
  return isPrimitive(result) ? calling : calling + writer.heapCheck(0);
}

function deepCall(writer: Writer, target: Method, values: string[], isDirect: boolean): string {
  if (isDirect) return writer.directCall(recursionOf(target), values);
  const found = `${writer.hold(selectDeep)}(${values[0]},${writer.hold(target.signature)})`;
  return `(${values[0]}.${deepSelectorOf(target.signature)}??${found})(${values})`;
}

/** Saves the caller's frame if the callee has saved its own. `type` is that of the result. */
function pausing(writer: Writer, at: number, call: string, type: string): string {
  const { operands } = writer;
  const settling = operands.settle();
  const saved = [...writer.locals, ...operands.texts];
  const calling = operands.compute(call, isWide(type));
  const result = type === "V" ? operands.pop() : operands.peek();
  writer.pauses.push({ at, saved, result });
  const saving = `${writer.hold(recursionOf(writer.method))}.save(${at},[${saved}])`;
  return `${settling}${calling}if(${result}===undefined)return ${saving};`;
}

export function invokeDynamic(writer: Writer, { operand }: Instruction): string {
  const { pool, bootstraps } = writer.file;
  const { handle, values } = bootstraps[pool.entry(operand).u2()];
  const site = { home: writer.home, pool, values, ...pool.nameAndDescriptor(operand) };
  const { owner } = pool.handle(handle).target;
  const { parameters, result } = partsOf(site.descriptor);
  const makers = {
    "java/lang/invoke/LambdaMetafactory": lambdaMaker,
    "java/lang/invoke/StringConcatFactory": joiner,
    "java/lang/runtime/ObjectMethods": recordMethod,
  };
  const make = makers[owner as keyof typeof makers] ?? lack(dotted(owner));
  const linked: Pick<Method, "body" | "link"> = {
    body: undefined,
    link: () => (linked.body = make(site)),
  };
  const call = writer.directCall(linked, writer.operands.popMany(parameters.length));
  return receiving(writer, call, result);
}
