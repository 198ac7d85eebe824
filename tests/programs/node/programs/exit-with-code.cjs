console.log("a");
process.nextTick(console.log, "never");
process.exit("2");
