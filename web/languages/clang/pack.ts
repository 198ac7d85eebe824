// The compiler, and what src/languages/c_family/clang.cpp expects to find in /pack.
import fs from "node:fs";
import { type Tree, commands, runLLVM } from "@yowasp/clang";
import type { Plugin } from "esbuild";
import { bundle, bundledPackages } from "../../builder/bundle";
import { cached, read } from "../../builder/files";
import type { Held } from "../../builder/licences";
import type { Packs } from "../../builder/packs";

const HERE = "web/languages/clang";
const HARNESS = "src/languages/c_family/harness";
const PACKAGE = "node_modules/@yowasp/clang";

export const held: Held[] = [
  {
    what: "@yowasp/clang: two functions are changed, so that files grow in place and paths may have ..",
    texts: [/^Apache-2\.0$/],
  },
  { what: "Clang, LLD, libc++ and compiler-rt", texts: [/^llvm-\d+$/, /^Apache-2\.0$/] },
  { what: "wasi-libc", texts: [/^wasi-libc$/] },
];
bundledPackages.add("@yowasp/runtime").add("nanotar"); // its script has them built in

const PATCHES: [RegExp, string][] = [
  // The package copies a whole file on each write, which takes minutes for a large array.
  [
    /const newData = new Uint8Array\((Math\.max\(this\.file\.data\.length, offset \+ contents\.length\))\);\s+newData\.set\(this\.file\.data\);/,
    `const size = $1, old = this.file.data;
      const fits = old === this.file.grown && size <= old.buffer.byteLength;
      const room = fits ? old.buffer : new ArrayBuffer(2 * size);
      const newData = this.file.grown = new Uint8Array(room, 0, size);
      if (!fits) newData.set(old);`,
  ],
  // It takes `..` in a path for `.`, so that `#include "../game.h"` fails.
  [
    /(let separatorAt = -1;)([^]*?else if \(segment === "\.\."\))\s+;\s+(else if \(Object\.hasOwn\(files, segment\)\))\s+(entry = files\[segment\];)/,
    "$1 const above = []; $2 entry = above.pop() ?? entry; $3 above.push(entry), $4",
  ],
];

const patchFileSystem: Plugin = {
  name: "patch-file-system",
  setup(build) {
    build.onLoad({ filter: /yowasp.clang.gen.bundle\.js$/ }, ({ path }) => {
      let contents = read(path).toString();
      for (const [faulty, mended] of PATCHES) {
        if (!faulty.test(contents)) throw new Error("A patch of @yowasp/clang no longer applies.");
        contents = contents.replace(faulty, mended);
      }
      return { contents };
    });
  },
};

const assertionHandler = read(`${HERE}/include/__assertion_handler`);
const allHeaders = read(`${HERE}/include/bits/stdc++.h`);

async function compile(
  name: string,
  tool: "clang" | "clang++",
  flags: string[],
  source = "",
): Promise<Uint8Array> {
  const inputs = [read(`${PACKAGE}/package.json`), ...flags, source, assertionHandler, allHeaders];
  const made = await cached(name, inputs, async () => {
    await runLLVM(undefined, {}, { fetchProgress() {} });
    const include = { __assertion_handler: assertionHandler, bits: { "stdc++.h": allHeaders } };
    const files: Tree = { "source.c": source, pack: { include } };
    const tree = await commands[tool]([...flags, "-o", name], files, { decodeASCII: false });
    return tree?.[name] as Uint8Array;
  });
  return made.bytes;
}

export async function packs(): Promise<Packs> {
  const object = (name: string, path: string, ...flags: string[]): Promise<Uint8Array> =>
    compile(name, "clang", ["-O1", "-c", "source.c", ...flags], read(path).toString());
  const guarded = ["-D__real_malloc=guarded_malloc", "-D__real_calloc=guarded_calloc"];
  const llvm = fs.readdirSync(`${PACKAGE}/gen`).filter((file) => file.startsWith("llvm"));
  // A precompiled header fits only the flags with which it was made.
  const flags = ["clang", "clang_cpp"].flatMap((name) =>
    read(`${HARNESS}/${name}.flags`).toString().trim().split(/\s+/),
  );
  const header = [
    "-std=gnu++17",
    "-x",
    "c++-header",
    "-fpch-instantiate-templates",
    "/pack/include/bits/stdc++.h",
  ];
  return {
    clang: {
      worker: await bundle(`${HERE}/compiler.ts`, { plugins: [patchFileSystem] }),
      ...Object.fromEntries(llvm.map((file) => [file, read(`${PACKAGE}/gen/${file}`)])),
      "program.o": await object("program.o", `${HARNESS}/harness.c`, ...guarded),
      "function.o": await object(
        "function.o",
        `${HARNESS}/harness.c`,
        ...guarded,
        "-DCARDGAME_FUNCTION",
      ),
      "support.o": await object("support.o", `${HERE}/support.c`),
      "strays.o": await object("strays.o", `${HERE}/strays.c`),
      "shadow.o": await object("shadow.o", `${HERE}/shadow.c`),
      __assertion_handler: assertionHandler,
      "stdc++.h": allHeaders,
      "all.pch": await compile("all.pch", "clang++", [
        ...flags,
        "-Xclang",
        "-fno-pch-timestamp",
        ...header,
      ]),
    },
    wasi: { worker: await bundle(`${HERE}/runner.ts`) },
  };
}
