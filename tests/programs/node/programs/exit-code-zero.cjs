process.exitCode = 0;
console.log(process.exitCode);
