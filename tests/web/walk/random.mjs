import { createHash } from "node:crypto";

/** Choices that follow from `name` alone. */
export function randomFrom(name) {
  let drawn = 0;
  const below = (limit) =>
    createHash("sha256").update(`${name} ${drawn++}`).digest().readUInt32BE() % limit;
  return { below, pick: (items) => items[below(items.length)] };
}
