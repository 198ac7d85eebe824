process.stdin.on("readable", () => {
  for (let piece; (piece = process.stdin.read(5)) !== null; ) console.log(piece);
});
process.stdin.on("end", () => console.log("end"));
