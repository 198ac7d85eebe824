Promise.resolve().then(() => { console.log("promise"); process.nextTick(console.log, "tick of a promise"); }).then(() => console.log("promise 2"));
process.nextTick(() => { console.log("tick"); process.nextTick(console.log, "tick 2"); });
console.log("main");
