import { type Runtime, Tool } from "../../sandbox/tool";

export const runtime: Runtime = new Tool("javascript", { runsSolutions: true });

export const warmUp = 'console.log(parseInt(require("fs").readFileSync(0)));';
