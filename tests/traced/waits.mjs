import { createInterface } from "node:readline";
export const numbers = [];
function* counting() { yield 1; yield 2; }
(async () => {
  for await (const line of createInterface({ input: process.stdin })) numbers.push(Number(line[0]) + 1 * Math.abs(0));
  for (const one of counting()) numbers[0] += one;
  console.log(numbers[0]);
})();
let after = 1;
