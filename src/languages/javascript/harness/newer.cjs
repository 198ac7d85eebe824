// The built-ins of Programmers' Node 24 that an older Node or browser may lack. Each that is
// missing stays undefined, but notes when it is asked for.
"use strict";

const iterators = Object.getPrototypeOf(Object.getPrototypeOf([].keys()));
const typedArrays = Object.getPrototypeOf(Int8Array.prototype);
const OF_ANY_ARRAY = "at findLast findLastIndex toReversed toSorted with";
/** @type {[label: string, owner: object, names: string][]} */
const MEMBERS = [
  ["Array.", Array, "fromAsync"],
  ["Array.prototype.", Array.prototype, `${OF_ANY_ARRAY} toSpliced`],
  ["TypedArray.prototype.", typedArrays, OF_ANY_ARRAY],
  ["Iterator.prototype.", iterators, "drop every filter find flatMap forEach map reduce some"],
  ["Iterator.prototype.", iterators, "take toArray"],
  ["Map.", Map, "groupBy"],
  ["Math.", Math, "f16round"],
  ["Object.", Object, "groupBy hasOwn"],
  ["Promise.", Promise, "try withResolvers"],
  ["RegExp.", RegExp, "escape"],
  ["Set.prototype.", Set.prototype, "difference intersection symmetricDifference union"],
  ["Set.prototype.", Set.prototype, "isDisjointFrom isSubsetOf isSupersetOf"],
  ["String.prototype.", String.prototype, "at isWellFormed replaceAll toWellFormed"],
];
const GLOBALS = ["Float16Array", "Iterator", "structuredClone"];

/** @type {{ label: string, name: string } | undefined} */
let lastAsked;

for (const [label, owner, names] of MEMBERS) {
  for (const name of names.split(" ").filter((one) => !(one in owner))) {
    Object.defineProperty(owner, name, {
      configurable: true,
      get: () => void (lastAsked = { label, name }),
      // A solution may bring its own.
      set(value) {
        const plain = { value, writable: true, enumerable: true, configurable: true };
        Object.defineProperty(this, name, plain);
      },
    });
  }
}

/**
 * @param {unknown} fault An uncaught error.
 * @returns {string | undefined} The built-in whose absence it comes of.
 */
function wantedBy(fault) {
  if (fault instanceof ReferenceError)
    return GLOBALS.find((name) => fault.message === `${name} is not defined`);
  if (!(fault instanceof TypeError) || !lastAsked) return undefined;
  const { label, name } = lastAsked;
  return new RegExp(`\\.${name}\\b[^.]* is not a function`).test(fault.message)
    ? label + name
    : undefined;
}

globalThis.process?.on("uncaughtExceptionMonitor", (fault) => {
  const name = wantedBy(fault);
  if (name) process.stderr.write(`cardgame: too new: ${name}\n`);
});

module.exports = { wantedBy };
