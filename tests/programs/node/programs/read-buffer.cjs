const bytes = require("fs").readFileSync("/dev/stdin");
console.log(bytes, bytes[0], Buffer.isBuffer(bytes), bytes.indexOf(10), bytes.subarray(2, 5).toString(), `${bytes}`.length, bytes.toString("ascii", 0, 1));
