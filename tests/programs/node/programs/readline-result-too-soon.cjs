const lines = [];
require("readline").createInterface({ input: process.stdin }).on("line", (line) => lines.push(line));
Promise.resolve().then(() => console.log(lines.length));
