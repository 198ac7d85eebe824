// A Java string is the JDK's own: an array of bytes, in Latin-1 or in UTF-16.
import { textOf } from "../classfile/pool";
import { allocate } from "./objects";
import type { JavaObject } from "./values";

const literals = new Map<string, JavaObject>();
/** By `String.intern`, in this run. */
export const interned = new Map<string, JavaObject>();

export function toJava(text: string): JavaObject {
  const isWide = /[\u0100-\uffff]/.test(text);
  const units = isWide ? new Uint16Array(text.length) : new Int8Array(text.length);
  for (let at = 0; at < text.length; at++) units[at] = text.charCodeAt(at);
  const string = allocate("java/lang/String");
  string.value = isWide ? new Int8Array(units.buffer) : units;
  string.coder = Number(isWide);
  return string;
}

export const optionalToJava = (text?: string): JavaObject | null =>
  text === undefined ? null : toJava(text);

export function fromJava(string: JavaObject): string {
  const bytes = new Uint8Array(string.value as Int8Array);
  return textOf(string.coder ? new Uint16Array(bytes.buffer) : bytes);
}

export function intern(text: string, string?: JavaObject): JavaObject {
  const known = literals.get(text) ?? interned.get(text) ?? string ?? toJava(text);
  (string ? interned : literals).set(text, known);
  return known;
}
