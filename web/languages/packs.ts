// What the builder packs. One line for each folder that has a runtime.
import type { Packs } from "../builder/packs";
import { packs as clang } from "./clang/pack";
import { packs as javascript } from "./javascript/pack";
import { packs as python } from "./python/pack";

export async function allPacks(): Promise<Packs> {
  return { ...(await clang()), ...(await python()), ...(await javascript()) };
}
