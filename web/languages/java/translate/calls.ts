// The JavaScript for the instructions that call a method.
import type { Instruction } from "../classfile/bytecode";
import { dotted, isPrimitive, isWide, partsOf } from "../classfile/descriptors";
import { accessThrough } from "../natives/handles";
import { load } from "../vm/loader";
import type { Method } from "../vm/method";
import { lack } from "../vm/stops";
import { leadsBack, recursionOf } from "./cycles";
import { operate } from "./instructions";
import { joiner } from "./joining";
import { lambdaMaker } from "./lambdas";
import { recordMethod } from "./records";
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
    return receiving(writer, `${writer.hold(accessThrough(name))}(${values})`, result);
  }

  const target = load(owner).resolve(name + descriptor) ?? lack(dotted(`${owner}.${name}`));
  const isSpecial = instruction.name === "invokespecial";
  const isDeep = writer.isDeep && leadsBack(writer.method, instruction);
  const isDirect = isDeep || isSpecial || !target.isVirtual;
  let before = "";
  if (isStatic) before = writer.initializing(target.owner);
  else if (isDirect && !isSpecial) before = writer.nullCheck(values[0]);
  if (isDeep) return before + invokeDeep(writer, instruction.at, target, values);

  const call = isDirect ? writer.directCall(target, values) : writer.virtualCall(target, values);
  const mayHaveGrown = !target.owner.isUsers || !isPrimitive(result);
  return before + receiving(writer, call, result) + (mayHaveGrown ? writer.heapCheck() : "");
}

function invokeDeep(writer: Writer, at: number, target: Method, values: string[]): string {
  const { operands } = writer;
  const { result: type } = partsOf(target.descriptor);
  const settling = operands.settle();
  const saved = [...writer.locals, ...operands.texts];
  const call = writer.directCall(recursionOf(target), [...values, "depth"]);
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
