import { type Runtime, Tool } from "../../sandbox/tool";

export const newRuntime = (runsSolutions: boolean): Runtime => new Tool("python", runsSolutions);

export const warmUp = "print(int(input()))";
