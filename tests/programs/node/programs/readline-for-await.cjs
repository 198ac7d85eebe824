(async () => {
  for await (const line of require("readline").createInterface({ input: process.stdin, crlfDelay: Infinity })) console.log([line]);
  console.log("end");
})();
