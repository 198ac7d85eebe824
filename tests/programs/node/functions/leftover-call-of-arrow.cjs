"use strict";
// const solution = 0;
const note = "let solution = 0", inner = () => { const solution = 0; return solution; };
let calls = 0, solution = (left, right) => left[0] + calls++;
console.log(solution([1], [1]));
