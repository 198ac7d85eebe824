process.on("exit", (code) => console.log("exit", code));
process.once("beforeExit", (code) => { console.log("before", code); process.stdin.on("data", () => console.log("data")); });
process.on("beforeExit", () => console.log("again"));
