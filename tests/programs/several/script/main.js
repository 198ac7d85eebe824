const { play } = require("./game");
const [[n], left, right] = require("fs").readFileSync(0, "utf8").trim().split("\n").map((line) => line.split(" ").map(Number));
console.log(play(n, left, right));
