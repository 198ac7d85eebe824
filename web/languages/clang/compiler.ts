// The worker that stands in for gcc, g++ and addr2line.
import type { Tree } from "@yowasp/clang";
import type { Files, Job, Reply } from "../../sandbox/protocol";
import { fetchFrom, serve } from "../../sandbox/serve";
import { Streams } from "../../sandbox/streams";

const TOOLS: Record<string, "clang" | "clang++" | "addr2line"> = {
  gcc: "clang",
  "g++": "clang++",
  addr2line: "addr2line",
};

let llvm: typeof import("@yowasp/clang");
let pack: Tree = {};
let box: Files = {};

async function load(files: Files): Promise<void> {
  self.fetch = fetchFrom(files);
  llvm = await import("@yowasp/clang");
  await llvm.runLLVM(undefined, {}, { fetchProgress() {} });
  for (const name of Object.keys(files)) if (name.startsWith("llvm")) delete files[name];
  const { __assertion_handler, "stdc++.h": allHeaders } = files;
  pack = { ...files, include: { __assertion_handler, bits: { "stdc++.h": allHeaders } } };
}

function asTree(files: Files): Tree {
  const root: Tree = Object.create(null);
  for (const [path, bytes] of Object.entries(files)) {
    const names = path.split("/");
    let folder = root;
    for (const name of names.slice(0, -1)) folder = (folder[name] ??= Object.create(null)) as Tree;
    folder[names[names.length - 1]] = bytes;
  }
  return root;
}

function asFiles(tree: Tree, folder = ""): [string, Files[string]][] {
  return Object.entries(tree).flatMap(([name, entry]) =>
    entry instanceof Uint8Array
      ? [[folder + name, entry as Files[string]]]
      : asFiles(entry as Tree, `${folder}${name}/`),
  );
}

async function run(job: Job): Promise<Reply> {
  const [tool, ...words] = job.arguments;
  const streams = new Streams(job);
  const writer = (stream: "output" | "errors") => (bytes: Uint8Array | null) =>
    bytes && streams.write(stream, bytes);
  const options = { stdout: writer("output"), stderr: writer("errors"), decodeASCII: false };
  try {
    const left = await llvm.commands[TOOLS[tool]](words, { box: asTree(box), pack }, options);
    const made = Object.fromEntries(asFiles(left?.box as Tree).filter(([name]) => !(name in box)));
    return { ending: "exited", code: 0, made, ...streams.printed };
  } catch (fault) {
    if (fault instanceof llvm.Exit)
      return { ending: "exited", code: fault.code, ...streams.printed };
    return { ending: "trapped", code: 0, spent: true, ...streams.printed };
  }
}

serve({ load, put: (files) => void (box = files), run });
