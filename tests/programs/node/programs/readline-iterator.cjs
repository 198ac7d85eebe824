const lines = require("readline").createInterface({ input: process.stdin })[Symbol.asyncIterator]();
(async () => {
  for (let count = 0; count < 5; count++) { const { value, done } = await lines.next(); console.log(value, done); }
})();
