const pieces = [];
process.stdin.resume();
process.stdin.on("data", (piece) => pieces.push(piece));
process.stdin.once("end", () => console.log(Buffer.concat(pieces).toString(), process.stdin.isTTY));
