const [n, price, ...values] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const positionOf = new Map(values.map((value, index) => [value, index + 1]));
const first = values.findIndex((value) => positionOf.has(price - value));
console.log(first < 0 ? -1 : `${first + 1} ${positionOf.get(price - values[first])}`);
