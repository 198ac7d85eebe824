const fs = require("fs");
const buffer = Buffer.alloc(4);
for (let count; (count = fs.readSync(0, buffer, 0, 4, null)) > 0; ) console.log(buffer.toString("utf8", 0, count));
const descriptor = fs.openSync("/dev/stdin", "r");
const bytes = new Uint8Array(fs.fstatSync(descriptor).size);
console.log(fs.readSync(descriptor, bytes, { length: 2 }), fs.readSync(descriptor, bytes), bytes);
fs.closeSync(descriptor);
