// The class library and the compiler of Debian's JDK. It must be 17: natives/ relies on its insides.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { bundle } from "../../builder/bundle";
import { OUT, cached, read } from "../../builder/files";
import type { Held } from "../../builder/licences";
import type { Packs } from "../../builder/packs";

const HERE = "web/languages/java";
const JDKS = "/usr/lib/jvm";
const INTERNALS = [
  "jdk.compiler/com.sun.tools.javac.api",
  "java.base/jdk.internal.org.objectweb.asm",
];
const SOURCES = [
  "src/languages/jvm/harness/CardgameHarness.java",
  "src/languages/jvm/harness/CardgameValues.java",
  ...fs.readdirSync(`${HERE}/helpers`).map((name) => `${HERE}/helpers/${name}`),
];

const jdk = (fs.existsSync(JDKS) ? fs.readdirSync(JDKS) : [])
  .filter((name) => name.startsWith("java-17-openjdk"))
  .map((name) => `${JDKS}/${name}`)
  .find((home) => fs.existsSync(`${home}/bin/javac`));

function licenceOf(home: string): Held {
  const version = /JAVA_RUNTIME_VERSION="(.*)"/.exec(read(`${home}/release`).toString())?.[1];
  return {
    what: `OpenJDK ${version ?? 17}: classes of its library and its compiler, without their debugging data.
Its source is the package openjdk-17 at https://snapshot.debian.org/package/openjdk-17/,
which is made from https://github.com/openjdk/jdk17u`,
    texts: [/^openjdk-17-jre-headless$/, /^GPL-2$/],
  };
}

export const held: Held[] = jdk ? [licenceOf(jdk)] : [];

function packLibrary(home: string): Buffer {
  const classes = `${OUT}/java-classes`;
  const run = (tool: string, ...words: string[]) =>
    execFileSync(`${home}/bin/${tool}`, words, { maxBuffer: Infinity });
  fs.rmSync(classes, { recursive: true, force: true });
  const exports = INTERNALS.map((name) => `--add-exports=${name}=ALL-UNNAMED`);
  run("javac", ...exports, "-XDstringConcat=inline", "-d", classes, ...SOURCES);
  return run("java", ...exports, "-cp", classes, "cardgame.page.Packer", classes);
}

export async function packs(): Promise<Packs> {
  fs.writeFileSync(`${OUT}/jdk.txt`, jdk ?? ""); // for the tests, which compare with its HotSpot
  if (!jdk) {
    console.warn("There is no JDK 17 here, so the page is built without Java.");
    return {};
  }
  const inputs = [`${jdk}/release`, `${HERE}/pack.ts`, ...SOURCES].map(read);
  const { bytes: library } = await cached("java-library", inputs, () => packLibrary(jdk));
  return { java: { worker: await bundle(`${HERE}/worker.ts`), library } };
}
