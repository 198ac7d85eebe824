import { bundle } from "../../builder/bundle";
import type { Packs } from "../../builder/packs";

export async function packs(): Promise<Packs> {
  return { javascript: { worker: await bundle("web/languages/javascript/worker.ts") } };
}
