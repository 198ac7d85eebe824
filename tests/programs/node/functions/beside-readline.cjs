const solution = (left, right) => left[0];
require("readline").createInterface({ input: process.stdin }).on("close", () => process.exit(1));
