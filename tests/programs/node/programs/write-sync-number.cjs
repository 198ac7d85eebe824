require("fs").writeSync(1, 7);
