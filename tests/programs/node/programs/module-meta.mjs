import { createRequire } from "module";
const require = createRequire(import.meta.url);
console.log(require("fs").readFileSync(new URL("./input.txt", import.meta.url), "utf8"));
