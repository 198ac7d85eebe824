const fs = require("fs");
process.stdout.write("가\n", () => console.log("written"));
process.stdout.write(Buffer.from("b\n"));
process.stdout.write(new Uint8Array([99, 10]));
console.log(fs.writeSync(1, "라\n"), fs.writeSync(process.stdout.fd, Buffer.from("xe\ny"), 1, 2));
fs.writeFileSync(1, "f\n");
process.stderr.write("not on the output");
