// The command `javac`: the JDK's own compiler, with its files in memory.
import type { Files } from "../../../sandbox/protocol";
import { STRING, dotted } from "../classfile/descriptors";
import { emptyClass } from "../classfile/empty-class";
import { nothing, register, yes } from "../natives/registry";
import { classPath } from "../vm/loader";
import { call, callDirect, construct } from "../vm/objects";
import { running } from "../vm/process";
import { Exit, lack } from "../vm/stops";
import { fromJava } from "../vm/strings";
import type { JavaObject } from "../vm/values";
import { type Command, strings } from "./command";

const FOLDER = "classes/";
/** The pack has it compiled. */
const HARNESS = /\/Cardgame(Harness|Values|Resident)\.java$/;
/** The pack names every package of the JDK, so this error is a judge's too. */
const NO_SUCH_PACKAGE = /error: package \S+ does not exist\n\s*import /;
let made: Files;
/** The classes that the source names and the pack has left out. */
let absent: string[];

function readClass(string: JavaObject): Int8Array {
  const name = fromJava(string);
  if (!classPath.library.isLeftOut(name)) return new Int8Array(classPath.library.read(name) ?? []);
  absent.push(dotted(name));
  return new Int8Array(emptyClass(name));
}

/** Otherwise the empty stand-in for that class may be why the source does not compile. */
function isUnusedImport(name: string, source: string): boolean {
  const rest = source.replace(`import ${name};`, "");
  return rest !== source && !new RegExp(`\\b${name.split(".").pop()}\\b`).test(rest);
}

export function registerCompiler(): void {
  register({
    "cardgame/page/MemoryFiles": {
      namesIn: (folder: JavaObject) => strings(classPath.library.namesIn(fromJava(folder))),
      packagesOfBase: () => strings(classPath.library.packagesOfBase),
      read: readClass,
      write(name: JavaObject, bytes: Int8Array) {
        made[`${FOLDER}${fromJava(name)}.class`] = new Uint8Array(bytes);
      },
    },
    "com/sun/tools/javac/api/ClientCodeWrapper": { isTrusted: yes },
    // These look for plug-ins, or at the real disk.
    "com/sun/tools/javac/api/BasicJavacTask": { "initPlugins initDocLint": nothing },
    "com/sun/tools/doclint/DocLint": {
      newDocLint: () => construct("com/sun/tools/doclint/DocLint$NoDocLint"),
    },
    "com/sun/tools/javac/file/PathFileObject": {
      "<clinit>": nothing,
      getSimpleName: (file: JavaObject) => call(file, `getSimpleName()${STRING}`),
    },
  });
}

export function javac(words: string[], box: Files): Command {
  const sources = words.filter((word) => word.endsWith(".java") && !HARNESS.test(word));
  const options = words.filter(
    (word, index) =>
      !word.endsWith(".java") &&
      !word.startsWith("-J") &&
      ![word, words[index - 1]].some((one) => one === "-d" || one === "-encoding"),
  );
  const textOf = (path: string) =>
    new TextDecoder("utf-8", { ignoreBOM: true }).decode(box[path.slice("/box/".length)]);
  made = {};
  absent = [];
  return {
    settings: { heapBytes: 1 << 30, stackBytes: 0, properties: {} },
    made,
    main() {
      const values = [options, sources, sources.map(textOf)].map(strings);
      const signature = `compile(${`[${STRING}`.repeat(3)})Z`;
      if (callDirect("cardgame/page/Compiler", signature, ...values)) return;
      const cause = absent.find((name) => !isUnusedImport(name, sources.map(textOf).join("\n")));
      if (cause && !NO_SUCH_PACKAGE.test(running().disk.streams.printed.errors)) lack(cause);
      throw new Exit(1);
    },
  };
}
