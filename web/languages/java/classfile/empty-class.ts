import { Flag } from "./class-file";
import { Tag } from "./pool";

const JAVA_17 = 61;

/** The file of a public class with no members, which is enough for an unused import. */
export function emptyClass(name: string): Uint8Array {
  const u2 = (...numbers: number[]) => numbers.flatMap((number) => [number >> 8, number & 255]);
  const entries = [name, "java/lang/Object"].flatMap((text, index) => [
    ...[Tag.text, ...u2(text.length), ...new TextEncoder().encode(text)],
    ...[Tag.class, ...u2(2 * index + 1)],
  ]);
  const [poolSize, self, parent] = [5, 2, 4];
  return Uint8Array.from([
    ...u2(0xcafe, 0xbabe, 0, JAVA_17, poolSize),
    ...entries,
    ...u2(Flag.public | Flag.super, self, parent, 0, 0, 0, 0),
  ]);
}
