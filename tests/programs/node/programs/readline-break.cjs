const reader = require("readline").createInterface({ input: process.stdin }).on("close", () => console.log("close"));
(async () => {
  for await (const line of reader) { console.log(line); break; }
  console.log("after");
})();
