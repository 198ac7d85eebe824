require("readline").createInterface(process.stdin, process.stdout).once("line", function (line) {
  console.log("first", line);
  this.on("line", console.log);
});
