require("fs").promises.readFile("/dev/stdin", "utf8").then(console.log)
  .then(() => require("util").promisify(require("fs").readFile)(0)).then(console.log);
