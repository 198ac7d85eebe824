import { type Runtime, Tool } from "../../sandbox/tool";

export const runtime: Runtime = new Tool("python", { runsSolutions: true });

export const warmUp = "print(int(input()))";
