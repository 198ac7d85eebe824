// What the builder packs. One line for each folder that has a worker.
import type { Held } from "../builder/licences";
import type { Packs } from "../builder/packs";
import * as clang from "./clang/pack";
import * as java from "./java/pack";
import * as javascript from "./javascript/pack";
import * as python from "./python/pack";
import * as tracing from "./tracing/pack";

interface Packer {
  packs(): Promise<Packs>;
  held?: Held[];
}

export const packers: Packer[] = [clang, java, javascript, python, tracing];
