console.log(process.arch === "x64");
