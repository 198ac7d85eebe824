const reader = require("readline/promises").createInterface({ input: process.stdin, output: process.stdout });
(async () => {
  console.log(await reader.question("first? "));
  console.log(await reader.question("second? "));
})();
