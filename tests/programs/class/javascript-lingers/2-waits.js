require("fs").readFileSync(0);
globalThis.isSecond = true;
if (Math.max.hasWaited) console.log(0);
else setTimeout(() => console.log((Math.max.hasWaited = 1) - 1), 500);
