process.openStdin().addListener("data", (piece) => {
  console.log(piece.toString());
  process.stdin.destroy();
});
