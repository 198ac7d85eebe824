const fs = require("fs");
fs.readFile("/dev/stdin", "utf8", (fault, text) => {
  console.log(fault, text);
  fs.readFile("absent.txt", (fault) => console.log(fault.code, fault.message));
});
console.log("first");
