// The memory limit. A browser does not say what is alive, so from time to time a census adds up
// what a run can still reach, in HotSpot's sizes. It starts from the statics and from the running
// method. What the other methods last put into their variables may be alive too, which is a doubt.
import { bytesOf, isPrimitive } from "../classfile/descriptors";
import { fail } from "./exceptions";
import { usersTypes } from "./loader";
import { REAL_HEAP, lack } from "./stops";
import type { Type } from "./type";
import type { Instance, JavaObject, ObjectArray } from "./values";

const OBJECT_HEADER = 12;
export const ARRAY_HEADER = 16;
/** What a browser spends on a typed array, whatever its length. */
export const BROWSER_ARRAY_HEADER = 160;
const MOST_BROWSER_BYTES = 768 << 20;
/** An array this small is counted wherever it is met, which is cheaper than remembering it. */
const SMALL_ARRAY_BYTES = 64;
/** Shares of the limit. A browser is slow to collect among more objects than `mostObjects`. */
const Share = { betweenCensuses: 1 / 4, mostObjects: 1 / 3, muchAlive: 1 / 8, besideTheJvm: 0.9 };

/** `room` is how much may be allocated before the next census. */
export const heap = { limit: Infinity, room: 0 };
/** What HotSpot would have allocated by the time that `room` is 0. */
let allocated = 0;
let mostAlive = 0;
let lastCensus = 0;

/** For each place at which the user's code stores an object in a variable: the last one. */
const notes: { object: unknown }[] = [];

export const newNote = (): object => notes[notes.push({ object: null }) - 1];

export function limitHeap(bytes: number): void {
  for (const note of notes) note.object = null;
  heap.limit = bytes;
  heap.room = allocated = mostAlive = 0;
  makeRoom();
}

/** Whether HotSpot's garbage might have taken its process past the limit. */
export const wasCrowded = (): boolean =>
  mostAlive > Share.muchAlive * heap.limit &&
  allocated - heap.room > Share.besideTheJvm * heap.limit;

const aligned = (bytes: number): number => Math.ceil(bytes / 8) * 8;

export const sizeOf = (type: Type): number =>
  aligned(
    type.instanceFields.reduce((sum, field) => sum + bytesOf(field.descriptor), OBJECT_HEADER),
  );

function makeRoom(): void {
  const room = Math.ceil(Share.betweenCensuses * heap.limit);
  allocated += room - heap.room;
  heap.room = room;
}

function failHeap(): never {
  makeRoom();
  mostAlive = 0; // there is no doubt left
  fail("java/lang/OutOfMemoryError", "Java heap space");
}

/** For an array that is about to be made. `overhead` is what it costs only in a browser. */
export function reserve(bytes: number, overhead: number): void {
  if (bytes > heap.limit) failHeap();
  if (overhead > MOST_BROWSER_BYTES) lack(REAL_HEAP);
  heap.room -= bytes + overhead;
  allocated -= overhead;
}

const layouts = new WeakMap<Type, { size: number; references: string[] }>();

function layoutOf(type: Type): { size: number; references: string[] } {
  let layout = layouts.get(type);
  if (!layout) {
    const fields = type.instanceFields.filter(({ descriptor }) => !isPrimitive(descriptor));
    layouts.set(type, (layout = { size: sizeOf(type), references: fields.map(({ key }) => key) }));
  }
  return layout;
}

/** `roots` are the values of the running method. */
export function takeCensus(...roots: unknown[]): void {
  const census = ++lastCensus;
  const largeArrays = new Set<unknown>();
  const waiting: (JavaObject | ObjectArray)[] = [];
  let bytes = 0;
  let inObjects = 0;
  let overhead = 0;
  let perhapsShared = 0;
  const meet = (value: unknown): void => {
    if (typeof value !== "object" || value === null) return;
    const object = value as Instance;
    if (ArrayBuffer.isView(object)) {
      if (object.byteLength > SMALL_ARRAY_BYTES) {
        if (largeArrays.has(object)) return;
        largeArrays.add(object);
      } else {
        perhapsShared += aligned(ARRAY_HEADER + object.byteLength);
      }
      bytes += aligned(ARRAY_HEADER + object.byteLength);
      overhead += BROWSER_ARRAY_HEADER;
    } else if (object.$census !== census) {
      object.$census = census;
      waiting.push(object);
    }
  };
  const addUp = (values: unknown[]): void => {
    values.forEach(meet);
    for (let object = waiting.pop(); object; object = waiting.pop()) {
      if (Array.isArray(object)) {
        bytes += aligned(ARRAY_HEADER + 4 * object.length);
        for (const item of object) meet(item);
      } else {
        const { size, references } = layoutOf(object.$type);
        bytes += size;
        inObjects += size;
        for (const key of references) meet(object[key]);
      }
    }
  };
  addUp([...roots, ...[...usersTypes()].flatMap((type) => Object.values(type.statics))]);
  if (bytes - perhapsShared > heap.limit) failHeap();
  if (bytes + overhead > Math.max(heap.limit, MOST_BROWSER_BYTES)) lack(REAL_HEAP);
  if (inObjects > Share.mostObjects * heap.limit) lack(REAL_HEAP);
  addUp(notes.map(({ object }) => object));
  mostAlive = Math.max(mostAlive, bytes);
  makeRoom();
}
