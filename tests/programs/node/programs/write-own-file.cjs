const fs = require("fs");
fs.writeFileSync("notes.txt", "a");
fs.appendFileSync("./notes.txt", "b");
console.log(fs.readFileSync("notes.txt", "utf8"));
