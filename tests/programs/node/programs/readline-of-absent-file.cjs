require("readline").createInterface({ input: require("fs").createReadStream("absent.txt") }).on("line", console.log);
