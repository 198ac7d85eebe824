console.log(read(0, "utf8"), typeof require, typeof module, this, fs.readFileSync === all.readFileSync);
import fs, { readFileSync as read } from "node:fs";
import * as all from "fs";
import { devNull } from "os";
import { spawn } from "child_process";
export const a = 1, b = 2;
export default function () {}
(() => console.log("next"))();
