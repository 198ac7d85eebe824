import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { bundle } from "../../builder/bundle";
import { OUT, cached, read } from "../../builder/files";
import type { Packs } from "../../builder/packs";
import { jdk } from "./jdk";

const HERE = "web/languages/java";
const SOURCES = [
  "src/languages/jvm/harness/CardgameHarness.java",
  ...fs.readdirSync(`${HERE}/helpers`).map((name) => `${HERE}/helpers/${name}`),
];

function packLibrary(home: string): Buffer {
  const classes = `${OUT}/java-classes`;
  const run = (tool: string, ...words: string[]) =>
    execFileSync(`${home}/bin/${tool}`, words, { maxBuffer: Infinity });
  fs.rmSync(classes, { recursive: true, force: true });
  const opening = "--add-exports=jdk.compiler/com.sun.tools.javac.api=ALL-UNNAMED";
  run("javac", opening, "-XDstringConcat=inline", "-d", classes, ...SOURCES);
  return run("java", "-cp", classes, "cardgame.page.Packer", classes);
}

export async function packs(): Promise<Packs> {
  const home = jdk;
  if (!home) {
    console.warn("There is no JDK 17 here, so the page is built without Java.");
    return {};
  }
  const inputs = [`${home}/release`, `${HERE}/pack.ts`, ...SOURCES].map(read);
  const { bytes: library } = await cached("java-library", inputs, () => packLibrary(home));
  return { java: { worker: await bundle(`${HERE}/worker.ts`), library } };
}
