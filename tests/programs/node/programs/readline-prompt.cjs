const reader = require("readline").createInterface({ input: process.stdin, output: process.stdout });
reader.prompt();
reader.on("line", () => { reader.setPrompt("$ "); reader.prompt(); });
