// A browser does not tell a worker's memory. So script.ts keeps the last value of each place that
// may make a table, and what those reach is added up here, roughly and in Node's sizes.

/** Node itself and its garbage take the rest. */
const SHARE_FOR_TABLES = 0.75;
/** Of a long collection. They stand for the others. */
const SAMPLES = 24;
const MOST_VISITS = 100_000;
/** A hash table has spare room, and its smaller self lies beside it as garbage. */
const Bytes = { slot: 8, object: 32, array: 48, view: 200, boxed: 24, entry: 48, property: 72 };

/** Its own size, and what it holds. */
function partsOf(object: object): [bytes: number, members: unknown[]] {
  if (ArrayBuffer.isView(object)) return [Bytes.view, [object.buffer]];
  if (object instanceof ArrayBuffer) return [object.byteLength, []];
  if (Array.isArray(object)) return [Bytes.array + Bytes.slot * object.length, object];
  if (object instanceof Map || object instanceof Set) {
    const keys = object instanceof Map ? [[...object.keys()]] : [];
    return [(Bytes.entry - Bytes.slot) * object.size, [...keys, [...object.values()]]];
  }
  const values = Object.values(object);
  const isCompact = values.length <= SAMPLES || [0, 1, 2].some((index) => index in object);
  return [Bytes.object + (isCompact ? Bytes.slot : Bytes.property) * values.length, values];
}

function bytesReached(roots: unknown[]): number {
  const seen = new Set<unknown>([globalThis]);
  // Each comes with the number of values that it stands for.
  const waiting = roots.map((value): [unknown, number] => [value, 1]);
  let total = 0;
  for (const [value, count] of waiting) {
    if (typeof value === "string" || typeof value === "bigint") total += count * Bytes.boxed;
    if (typeof value !== "object" || value === null || seen.has(value)) continue;
    seen.add(value);
    const [bytes, members] = partsOf(value);
    total += count * bytes;
    if (waiting.length > MOST_VISITS) continue;
    const taken = Math.min(SAMPLES, members.length);
    const stride = members.length / taken;
    for (let at = 0; at < taken; at++) {
      waiting.push([members[Math.floor((at + 0.5) * stride)], count * stride]);
    }
  }
  return total;
}

export function mayPassLimit(roots: unknown[], limit: number): boolean {
  try {
    return bytesReached(roots) > SHARE_FOR_TABLES * limit;
  } catch {
    return false; // a getter of the solution's has thrown
  }
}
