import fs from "node:fs";
import { basename } from "node:path";
import { bundle, bundledPackages } from "../../builder/bundle";
import { cached, read } from "../../builder/files";
import type { Held } from "../../builder/licences";
import type { Packs } from "../../builder/packs";
import { Disk } from "./disk";
import type { Image } from "./image";
import { Interpreter } from "./interpreter";

const HERE = "web/languages/python";
const wasm = new Uint8Array(read("node_modules/pyodide/pyodide.asm.wasm"));
const library = read("node_modules/pyodide/python_stdlib.zip");
const HARNESS = "src/languages/python/harness/harness.py";
const modules = fs
  .readdirSync(`${HERE}/as_on_linux`)
  .filter((name) => name.endsWith(".py"))
  .map((name) => `${HERE}/as_on_linux/${name}`);

bundledPackages.add("stackframe").add("error-stack-parser"); // pyodide has them built in

const inPython = (what: string, text: RegExp): Held => ({
  what: `${what}, in Python`,
  texts: [text],
});
export const held: Held[] = [
  {
    what: "pyodide: its source, with that of hiwire, is at https://github.com/pyodide/pyodide",
    texts: [/^MPL-2\.0$/],
  },
  { what: "Python, with mpdecimal", texts: [/^libpython3\.\d+-stdlib$/] },
  inPython("bzip2", /^libbz2-1\.0$/),
  inPython("Expat", /^libexpat1$/),
  inPython("HACL*", /^Apache-2\.0$/),
  inPython("libffi", /^libffi\d+$/),
  inPython("mimalloc", /^libmimalloc-dev$/),
  inPython("SQLite", /^libsqlite3-0$/),
  inPython("XZ Utils", /^liblzma5$/),
  inPython("zlib", /^zlib1g$/),
  inPython("Zstandard", /^libzstd1$/),
];

/** Starting Python takes seconds, so it is done here and not in each worker. */
async function startedImage(): Promise<Image> {
  const python = await Interpreter.load(wasm, library);
  const { fileSystem } = python;
  new Disk(fileSystem).reset({}, [], {
    wrote: (device, bytes) => device !== "host" && process.stderr.write(bytes.slice()),
    grewFile() {},
    readInput() {},
  });
  fileSystem.mkdirTree("/lib/python3.14/as_on_linux");
  fileSystem.writeFile("/lib/python3.14/harness.py", read(HARNESS));
  for (const path of modules) {
    fileSystem.writeFile(`/lib/python3.14/as_on_linux/${basename(path)}`, read(path));
  }
  python.boot();
  python.execute(`__import__("as_on_linux.start").start.start()`);
  return python.save();
}

export async function packs(): Promise<Packs> {
  const worker = await bundle(`${HERE}/worker.ts`);
  const inputs = [worker, wasm, library, ...[`${HERE}/pack.ts`, HARNESS, ...modules].map(read)];
  const { bytes: image } = await cached("python-image", inputs, startedImage);
  return { python: { worker, wasm, library, image } };
}
