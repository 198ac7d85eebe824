const write = process.stdout.write.bind(process.stdout);
process.stdout.write = (text) => write(`[${text}]`);
console.log(1);
