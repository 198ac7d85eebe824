require("fs").readFileSync(process.argv[2]);
