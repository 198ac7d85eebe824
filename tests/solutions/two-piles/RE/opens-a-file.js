const [n, ...cards] = require("fs").readFileSync("./input.txt", "utf8").trim().split(/\s+/).map(Number);
const left = cards.slice(0, n);
const right = cards.slice(n);

const row = new Int32Array(n + 1);
for (let i = n - 1; i >= 0; i--) {
  const below = row.slice();
  for (let j = n - 1; j >= 0; j--) {
    row[j] = right[j] < left[i] ? right[j] + row[j + 1] : Math.max(below[j], below[j + 1]);
  }
}
console.log(String(row[0]));
