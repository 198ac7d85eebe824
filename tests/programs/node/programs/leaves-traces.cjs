const fs = require("fs");
console.log([].mark, globalThis.mark, Math.mark, fs.mark, process.mark, process.env.MARK, console.mark, new Int8Array().mark, fs.existsSync("mark"), process.listenerCount("exit"));
Array.prototype.mark = mark = Math.mark = fs.mark = process.mark = process.env.MARK = console.mark = Int8Array.prototype.mark = 1;
fs.writeFileSync("mark", "");
process.on("exit", () => {});
console.log = null;
