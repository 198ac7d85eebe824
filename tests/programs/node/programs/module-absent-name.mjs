console.log("never");
import { readLine } from "fs";
