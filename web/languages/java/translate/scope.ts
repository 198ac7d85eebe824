// Turns source text into a function, which can name values of the runtime.
import type { Body } from "../vm/values";

let lastSerial = 0;

export class Scope {
  readonly #names = new Map<unknown, string>();

  /** The name by which the text can use this value. The browser treats it as a constant. */
  hold(value: unknown): string {
    let name = this.#names.get(value);
    if (name === undefined) this.#names.set(value, (name = `k${this.#names.size}`));
    return name;
  }

  /** The serial keeps equal texts apart, or the browser would mix what it learns of them. */
  evaluate(text: string, scriptName = `glue-${++lastSerial}`): Body {
    const names = [...this.#names.values()];
    const script = `"use strict";(function(${names}){return(${text})})\n//# sourceURL=${scriptName}`;
    return (0, eval)(script)(...this.#names.keys());
  }
}

export function literal(value: number | bigint | null): string {
  const text = typeof value === "bigint" ? `${value}n` : Object.is(value, -0) ? "-0" : `${value}`;
  return text[0] === "-" ? `(${text})` : text;
}
