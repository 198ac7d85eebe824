import { bundle } from "../../builder/bundle";
import type { Packs } from "../../builder/packs";

export async function packs(): Promise<Packs> {
  return { tracers: { worker: await bundle("web/languages/tracing/worker.ts") } };
}
