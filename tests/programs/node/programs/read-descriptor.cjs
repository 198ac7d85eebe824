const fs = require("fs");
console.log(JSON.stringify(fs.readFileSync(0, "utf8")), fs.readFileSync(process.stdin.fd).length);
