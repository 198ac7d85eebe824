import { createInterface } from "readline";
import { stdin as input, stdout as output } from "process";
import { setTimeout } from "timers/promises";
for await (const line of createInterface({ input, output })) console.log(line);
console.log(await setTimeout(1, "slept"), (await import("os")).EOL);
