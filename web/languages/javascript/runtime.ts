import { type Runtime, Tool } from "../../sandbox/tool";

const LEAST_SECONDS_TO_FILL_MEMORY = 0.02;
const WEIGHING_SECONDS = 60;

export function newRuntime(runsSolutions: boolean): Runtime {
  const node = new Tool("javascript", runsSolutions);
  return {
    async run(job, box, stop) {
      const reply = await node.run(job, box, stop);
      const { ending, code, seconds = 0 } = reply;
      if (ending !== "exited" || code !== 0 || seconds < LEAST_SECONDS_TO_FILL_MEMORY) return reply;
      // A job of its own, so that its time is not the solution's.
      const weighing = { ...job, arguments: ["weigh"], input: "", seconds: WEIGHING_SECONDS };
      const isLight = (await node.run(weighing, box, stop)).ending === "exited";
      return isLight ? reply : { ...reply, ending: "lacking", reason: "unjudged.memory" };
    },
    startAfresh: () => node.startAfresh(),
  };
}

export const warmUp = 'console.log(parseInt(require("fs").readFileSync(0)));';
