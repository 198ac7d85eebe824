console.table([[0, 10], [200, 3, "가"]]);
console.table([new Int32Array(2), 5]);
console.table({ a: { x: [1, 2, 3, 4] }, b: { y: 1 } });
console.table(new Map([["k", 1]]));
console.table(7);
