require("readline").createInterface({ input: process.stdin, output: process.stdout, terminal: false })
  .on("line", (line) => console.log([line])).on("close", () => { console.log("close"); process.exit(); });
