console.log("before");
require("fs").readFileSync("예제.txt");
