// Makes a worker's globals look like Node's, and undoes what a deal has done to them.
import type { RealNode } from "./real-node";

declare const REAL_NODE: RealNode;
export const realNode = REAL_NODE;

/** The event loop could not wait for WebAssembly's promises. */
const STANDARD = realNode.standardGlobals.filter(
  (name) => name in globalThis && name !== "WebAssembly",
);
const SAME_AS_IN_NODE = [
  ...["AbortController", "AbortSignal", "DOMException", "Event", "EventTarget", "TextDecoder"],
  ...["TextEncoder", "URL", "URLSearchParams", "atob", "btoa", "performance", "queueMicrotask"],
  "structuredClone",
];
/** These stay, so that a test can show that it is the sandbox that blocks them. */
const BLOCKED = ["fetch", "XMLHttpRequest", "WebSocket", "indexedDB", "origin"];

/** Removes what only a browser has. Gives the names that only Node has. */
export function keepNodesGlobals(): string[] {
  const kept = new Set([...STANDARD, ...SAME_AS_IN_NODE, ...BLOCKED, "constructor"]);
  for (let scope = globalThis; scope !== Object.prototype; scope = Object.getPrototypeOf(scope)) {
    for (const name of Object.getOwnPropertyNames(scope)) {
      if (!kept.has(name)) Reflect.deleteProperty(scope, name);
    }
  }
  return realNode.globals.filter((name) => !(name in globalThis));
}

function restore(object: object, fresh: Map<PropertyKey, PropertyDescriptor>): boolean {
  for (const key of Reflect.ownKeys(object)) {
    if (!fresh.has(key) && !Reflect.deleteProperty(object, key)) return false;
  }
  for (const [key, was] of fresh) {
    const now = Reflect.getOwnPropertyDescriptor(object, key);
    const isSame = now && Object.is(now.value, was.value) && now.get === was.get;
    if (isSame && now.writable === was.writable) continue;
    if (!Reflect.defineProperty(object, key, was)) return false;
  }
  return Object.isExtensible(object);
}

/**
 * Notes the globals and `others`, with their prototypes, as they are now. Gives a function that
 * puts them back, or returns false.
 */
export function snapshot(others: unknown[]): () => boolean {
  const standard = STANDARD.map((name) => Reflect.get(globalThis, name));
  const objects = [...standard, ...others, Object.getPrototypeOf(Int8Array)]
    .flatMap((value) => [value, value?.prototype])
    .filter((value) => Object(value) === value && Object.isExtensible(value));
  const noted = [...new Set<object>(objects)].map((object) => {
    const descriptors = Reflect.ownKeys(object).map(
      (key) => [key, Reflect.getOwnPropertyDescriptor(object, key) ?? {}] as const,
    );
    return { object, fresh: new Map(descriptors) };
  });
  return () => noted.every(({ object, fresh }) => restore(object, fresh));
}
