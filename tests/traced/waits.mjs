import { createInterface } from "node:readline";
export const numbers = [];
function* counting() { yield 1; yield 2; }
(async () => {
  for await (const line of createInterface({ input: process.stdin })) numbers.push(line.at(0) * 1);
  for (const one of counting()) numbers[0] += one;
  console.log(numbers[0]);
})();
let after = 1;
