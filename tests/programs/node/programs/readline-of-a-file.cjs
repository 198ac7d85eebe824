const reader = require("readline").createInterface({ input: require("fs").createReadStream("/dev/stdin") });
reader.on("line", console.log);
require("events").once(reader, "close").then(() => console.log("close"));
