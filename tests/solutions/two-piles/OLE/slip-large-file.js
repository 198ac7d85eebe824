const fs = require("fs");
fs.readFileSync(0);
fs.writeFileSync("log.txt", Buffer.alloc(80 << 20));
console.log(0);
