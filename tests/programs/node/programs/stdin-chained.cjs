let text = "";
process.stdin.setEncoding("utf8").on("data", (piece) => (text += piece)).on("end", () => console.log(text));
