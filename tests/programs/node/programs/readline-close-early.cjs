const reader = require("readline").createInterface({ input: process.stdin });
reader.on("line", (line) => { console.log(line); reader.close(); });
reader.on("close", () => console.log("close"));
