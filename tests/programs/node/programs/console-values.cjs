console.log(7n, -0, [7], "7", ["7"], null, undefined, 1e21, NaN, new Number(7), { a: { b: { c: {} } } }, new Map([[1, 2]]), new Set([1]), new Int32Array(2), [, 1], Math.max);
console.log(Array.from({ length: 120 }, (_, i) => i));
console.log("%d|%s|%i|%j|%%|%d", 1.5, "a", 2.5, [1], 7n, "more");
console.log();
