// The command `java`: its options, and the start of a class's `main`.
import type { Files } from "../../../sandbox/protocol";
import { Flag } from "../classfile/class-file";
import { STRING, dotted, slashed } from "../classfile/descriptors";
import { register } from "../natives/registry";
import { classPath, load, replaceUsersClasses } from "../vm/loader";
import { callDirect } from "../vm/objects";
import { running } from "../vm/process";
import { initialize } from "../vm/statics";
import { Exit } from "../vm/stops";
import { forgetUsersScripts } from "../vm/traces";
import { type Command, strings } from "./command";

export function useClassesIn(box: Files): void {
  const classes = Object.entries(box).flatMap(([path, bytes]) => {
    const name = /^classes\/(.*)\.class$/.exec(path)?.[1];
    return name ? [[name, bytes] as const] : [];
  });
  forgetUsersScripts();
  replaceUsersClasses(new Map(classes));
}

export function registerLauncher(): void {
  register({
    // It walks a folder with java.nio, which is not here.
    "cardgame/CardgameHarness": {
      classesIn() {
        const names = [...classPath.users.keys()].map((name) => `${name}.class`).sort();
        const array = strings(names.map((name) => dotted(name.slice(0, -".class".length))));
        return callDirect("java/util/Arrays", "asList([Ljava/lang/Object;)Ljava/util/List;", array);
      },
    },
  });
}

export function java(words: string[]): Command {
  const isClassName = (word: string, index: number) =>
    word[0] !== "-" && words[index - 1] !== "-cp";
  const [name, ...values] = words.slice(words.findIndex(isClassName));
  const option = (prefix: string) =>
    words.filter((word) => word.startsWith(prefix)).map((word) => word.slice(prefix.length));
  const bytes = (prefix: string, usual: number) => (parseInt(option(prefix)[0]) || usual) * 2 ** 20;
  const properties = Object.fromEntries(option("-D").map((pair) => pair.split("=")));
  return {
    settings: { heapBytes: bytes("-Xmx", 512), stackBytes: bytes("-Xss", 1), properties },
    main() {
      const type = load(slashed(name));
      const main = type.resolve(`main([${STRING})V`);
      if (!main?.isStatic || !(main.flags & Flag.public)) {
        const advice =
          "please define the main method as:\n   public static void main(String[] args)";
        running().disk.streams.write(
          "errors",
          `Error: Main method not found in class ${name}, ${advice}\n`,
        );
        throw new Exit(1);
      }
      initialize(type);
      main.link()(strings(values));
    },
  };
}
