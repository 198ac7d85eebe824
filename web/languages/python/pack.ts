import { bundle } from "../../builder/bundle";
import { read } from "../../builder/files";
import type { Packs } from "../../builder/packs";

export async function packs(): Promise<Packs> {
  return {
    python: {
      worker: await bundle("web/languages/python/worker.ts"),
      "pyodide.asm.wasm": read("node_modules/pyodide/pyodide.asm.wasm"),
      "python_stdlib.zip": read("node_modules/pyodide/python_stdlib.zip"),
    },
  };
}
