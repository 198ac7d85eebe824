const [fs, path] = [require("fs"), require("path")];
console.log(fs.existsSync("sample.txt"), fs.existsSync("/dev/stdin"), fs.readFileSync(path.join(__dirname, "input.txt")).length, fs.readFileSync(path.resolve("input.txt")).length);
