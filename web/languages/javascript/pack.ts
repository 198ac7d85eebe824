import path from "node:path";
import type { Plugin } from "esbuild";
import { bundle } from "../../builder/bundle";
import type { Packs } from "../../builder/packs";
import { realNode } from "./real-node";

const FOLDER = "web/languages/javascript";

/** readable-stream must use the same `nextTick` as the solution, or events come out of order. */
const ownTicks: Plugin = {
  name: "own-ticks",
  setup: (build) =>
    build.onResolve({ filter: /^process\/$/ }, () => ({ path: path.resolve(FOLDER, "ticks.ts") })),
};

export async function packs(): Promise<Packs> {
  const define = { REAL_NODE: JSON.stringify(realNode()) };
  const worker = await bundle(`${FOLDER}/worker.ts`, { define, plugins: [ownTicks] });
  return { javascript: { worker } };
}
