const reader = require("readline").createInterface({ input: process.stdin, output: process.stdout });
reader.question("n? ", (n) => reader.question("", (left) => reader.question("right? ", (right) => {
  console.log(n, left, right);
  reader.close();
})));
