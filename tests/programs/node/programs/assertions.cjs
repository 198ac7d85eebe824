const assert = require("assert");
assert(1); assert.equal("1", 1); assert.deepEqual([1], ["1"]); assert.deepStrictEqual({ a: [1] }, { a: [1] });
console.log("held");
assert.strictEqual("1", 1);
