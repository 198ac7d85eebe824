const N = 30000;
function declared(k) { return k && 1 + declared(k - 1); }
const arrow = k => k ? arrow(k - 1) + 1 : 0
const named = function again(k) { return k && [k - 1].length + again(k - 1); };
const even = (k) => (k === 0 ? { is: true } : odd(k - 1)), odd = (k) => (k === 0 ? { is: false } : even(k - 1));
const object = { step: 2, go(k) { return k && this.step + this.go(k - 1); } };
class Solver {
  step = 3;
  field = (k) => k && this.step + this.field(k - 1);
  go(k) { return k && this.#own(k); }
  #own(k) { return 1 + this.go(k - 1); }
  static go(k) { return k && 1 + Solver.go(k - 1); }
}
const memoise = (f, memo = new Map()) => function (...k) {
  if (!memo.has(k[0])) memo.set(k[0], f.apply(this, k));
  return memo.get(k[0]);
};
const wrapped = memoise((k) => k && wrapped(k - 1) + 1);
let count = 0;
function statements(k) {
  count++
  if (k) statements(k - 1)
  count++
}
function throws(k) { try { if (!k) throw new Error("bottom"); throws(k - 1); } finally { count++; } }
function* own() { yield 1; }
function givesGenerator(k) { return k ? givesGenerator(k - 1) : own(); }
statements(N);
try { console.log(declared(N)); throws(N); } catch (fault) { console.log(fault.message); }
console.log(arrow(N), named(N), even(N), object.go(N), new Solver().go(N), new Solver().field(N), Solver.go(N), wrapped(N), count, [...givesGenerator(N)]);
