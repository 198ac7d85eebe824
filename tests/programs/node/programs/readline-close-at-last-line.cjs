const reader = require("readline").createInterface({ input: process.stdin });
let count = 0;
reader.on("line", () => ++count === 3 && reader.close()).on("close", () => console.log("close", count));
