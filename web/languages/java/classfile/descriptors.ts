// Types as a class file spells them: "I" is int, "[I" is int[], and "Ljava/lang/String;" a class.

/** By descriptor. */
export const PRIMITIVES: Record<string, { name: string; box: string; bytes: number }> = {
  Z: { name: "boolean", box: "java/lang/Boolean", bytes: 1 },
  B: { name: "byte", box: "java/lang/Byte", bytes: 1 },
  C: { name: "char", box: "java/lang/Character", bytes: 2 },
  S: { name: "short", box: "java/lang/Short", bytes: 2 },
  I: { name: "int", box: "java/lang/Integer", bytes: 4 },
  J: { name: "long", box: "java/lang/Long", bytes: 8 },
  F: { name: "float", box: "java/lang/Float", bytes: 4 },
  D: { name: "double", box: "java/lang/Double", bytes: 8 },
  V: { name: "void", box: "java/lang/Void", bytes: 0 },
};

export const OBJECT = "Ljava/lang/Object;";
export const STRING = "Ljava/lang/String;";

export const isPrimitive = (descriptor: string): boolean => descriptor.length === 1;

/** Whether it takes two slots of the locals or the stack. */
export const isWide = (descriptor: string): boolean => descriptor === "J" || descriptor === "D";

/** HotSpot's references take 4 bytes. */
export const bytesOf = (descriptor: string): number =>
  isPrimitive(descriptor) ? PRIMITIVES[descriptor].bytes : 4;

export function zeroOf(descriptor: string): 0 | 0n | null {
  if (!isPrimitive(descriptor)) return null;
  return descriptor === "J" ? 0n : 0;
}

export function partsOf(method: string): { parameters: string[]; result: string } {
  const parameters: string[] = method.match(/\[*(L[^;]+;|[A-Z])/g) ?? [];
  return { result: parameters.pop() as string, parameters };
}

export const dotted = (name: string): string => name.replaceAll("/", ".");
export const slashed = (name: string): string => name.replaceAll(".", "/");
