// Impersonates the commands `javac` and `java`. The compiler and the class library are JDK 17's own
// class files. translate/ turns each method into JavaScript when it is first called, vm/ is what
// that code runs on, and natives/ has what a JVM does for the library.
import type { Files } from "../../sandbox/protocol";
import { serve } from "../../sandbox/serve";
import { Library } from "./classfile/library";
import { registerLauncher, useClassesIn } from "./commands/java";
import { registerCompiler } from "./commands/javac";
import { run } from "./commands/run";
import { boot } from "./vm/boot";

let box: Files = {};

serve({
  load(files) {
    registerCompiler();
    registerLauncher();
    boot(new Library(files.library));
  },
  put: (files) => useClassesIn((box = files)),
  run: (job) => run(job, box),
});
