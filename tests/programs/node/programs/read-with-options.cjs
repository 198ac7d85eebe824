console.log(require("fs").readFileSync("/dev/stdin", { encoding: "utf-8", flag: "r" }).split(require("os").EOL));
