const fs = require("node:fs");
console.log([0, 0, "/dev/stdin", "/dev/stdin", "dev/stdin", "./input.txt"].map((file) => fs.readFileSync(file).length));
