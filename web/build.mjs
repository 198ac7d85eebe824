// Makes the page around the engine that CMake has built, and packs the runtimes beside it.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import * as esbuild from "esbuild";

const root = fileURLToPath(new URL("..", import.meta.url));
const out = path.join(root, "build/web");
const site = path.join(out, "site");
const cache = path.join(out, "cache");
const PART_BYTES = 3 << 20; // a multiple of 3, so that each part is whole base64

/** @param {string} name */
const read = (name) => fs.readFileSync(path.resolve(root, name));
/** @type {Set<string>} The packages that end up in the site. */
const packages = new Set();

/** @type {esbuild.Plugin} The package copies a whole file on each write, which takes minutes for a large array. */
const growFilesGeometrically = {
  name: "grow-files",
  setup(build) {
    build.onLoad({ filter: /yowasp.clang.gen.bundle\.js$/ }, ({ path: file }) => {
      const slow = /const newData = new Uint8Array\((Math\.max\(this\.file\.data\.length, offset \+ contents\.length\))\);\s+newData\.set\(this\.file\.data\);/;
      const text = read(file).toString();
      if (!slow.test(text)) throw new Error("The patch of @yowasp/clang no longer applies.");
      const quick = `const size = $1, old = this.file.data, fits = old === this.file.grown && size <= old.buffer.byteLength;
        const newData = this.file.grown = new Uint8Array(fits ? old.buffer : new ArrayBuffer(2 * size), 0, size);
        if (!fits) newData.set(old);`;
      return { contents: text.replace(slow, quick) };
    });
  },
};

/**
 * @param {string} entry
 * @param {Record<string, string>} define
 */
async function bundle(entry, define = {}) {
  const { outputFiles, metafile } = await esbuild.build({
    absWorkingDir: root,
    entryPoints: [entry],
    bundle: true,
    minify: true,
    keepNames: true,
    write: false,
    metafile: true,
    target: "es2022",
    charset: "utf8",
    external: ["node:*", "ws"],
    define: { "import.meta.url": '"https://runtime.invalid/"', ...define },
    loader: { ".py": "text", ".cjs": "text" },
    plugins: [growFilesGeometrically],
    logOverride: { "direct-eval": "silent" },
  });
  for (const input of Object.keys(metafile.inputs)) {
    const name = /node_modules\/((@[^/]+\/)?[^/]+)/.exec(input)?.[1];
    if (name) packages.add(name);
  }
  return outputFiles[0].text;
}

/**
 * What `make` gives, kept until `inputs` change.
 * @param {string} name
 * @param {(string | Uint8Array)[]} inputs
 * @param {() => Promise<Uint8Array> | Uint8Array} make
 */
async function cached(name, inputs, make) {
  const digest = inputs.reduce((hash, input) => hash.update(input), createHash("sha256")).digest("hex").slice(0, 12);
  const file = path.join(cache, `${name}.${digest}`);
  if (!fs.existsSync(file)) fs.writeFileSync(file, await make());
  return { bytes: fs.readFileSync(file), digest };
}

/** @type {Manifest} */
const manifest = {};

/**
 * A page on disk can load nothing but scripts, so a pack is gzipped base64 in a few of them.
 * @param {string} name
 * @param {Record<string, string | Uint8Array>} files
 */
async function pack(name, files) {
  const contents = Object.values(files).map((file) => Buffer.from(file));
  const { bytes, digest } = await cached(name, contents, () => gzipSync(Buffer.concat(contents)));
  /** @type {string[]} */
  const parts = [];
  for (let at = 0; at < bytes.length; at += PART_BYTES) {
    const part = `runtimes/${name}-${digest}-${parts.length}.js`;
    fs.writeFileSync(path.join(site, part), `cardgamePart("${bytes.toString("base64", at, at + PART_BYTES)}");\n`);
    parts.push(part);
  }
  manifest[name] = { parts, sizes: Object.keys(files).map((file, index) => [file, contents[index].length]) };
}

async function packClang() {
  const { C_FLAGS, CPP_FLAGS, STANDARD } = await import("./runners/clang/flags.js");
  const { commands, runLLVM } = await import("@yowasp/clang");
  const folder = "web/runners/clang/";
  const include = { "__assertion_handler": read(folder + "include/__assertion_handler"), bits: { "stdc++.h": read(folder + "include/bits/stdc++.h") } };
  /** @type {(name: string, tool: "clang" | "clang++", flags: string[], source: Buffer) => Promise<Uint8Array>} */
  const compile = async (name, tool, flags, source) => {
    const inputs = [read("node_modules/@yowasp/clang/package.json"), ...flags, source, include.__assertion_handler, include.bits["stdc++.h"]];
    const made = await cached(name, inputs, async () => {
      await runLLVM(undefined, {}, { fetchProgress() {} });
      const tree = await commands[tool]([...flags, "-o", name], { "source.c": source, include }, { decodeASCII: false });
      return /** @type {Uint8Array} */ (tree?.[name]);
    });
    return made.bytes;
  };
  const harness = read("src/languages/c_family/harness/harness.c");
  const object = ["-O1", "-c", "source.c"];
  const gen = "node_modules/@yowasp/clang/gen/";
  await pack("clang", {
    worker: await bundle("web/runners/clang.js"),
    runner: await bundle("web/runners/wasi.js"),
    ...Object.fromEntries(fs.readdirSync(path.join(root, gen)).filter((file) => file.startsWith("llvm")).map((file) => [file, read(gen + file)])),
    "program.o": await compile("program.o", "clang", object, harness),
    "function.o": await compile("function.o", "clang", ["-DCARDGAME_FUNCTION", ...object], harness),
    "support.o": await compile("support.o", "clang", object, read(folder + "support.c")),
    "call.c": read("src/languages/c/harness/cardgame_call.c"),
    "call.cpp": read("src/languages/cpp/harness/cardgame_call.cpp"),
    __assertion_handler: include.__assertion_handler,
    "stdc++.h": include.bits["stdc++.h"],
  });
  const header = ["-x", "c++-header", "-fpch-instantiate-templates", "-Xclang", "-fno-pch-timestamp", "include/bits/stdc++.h"];
  await pack("headers", { "all.pch": await compile("all.pch", "clang++", [...C_FLAGS, ...CPP_FLAGS, STANDARD, ...header], Buffer.alloc(0)) });
}

function licences() {
  const texts = [...packages].sort().map((name) => {
    const folder = path.join(root, "node_modules", name);
    const { version, license, homepage } = JSON.parse(read(path.join(folder, "package.json")).toString());
    const files = fs.readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
    return [`${name} ${version}: ${license} ${homepage ?? ""}`, ...files.map((file) => read(path.join(folder, file)))].join("\n\n");
  });
  const debian = ["libfmt-dev", "nlohmann-json3-dev", "emscripten"].map((name) => `/usr/share/doc/${name}/copyright`);
  const common = ["Apache-2.0", "MPL-2.0"].map((name) => `/usr/share/common-licenses/${name}`);
  const files = ["LICENSE", "web/runners/NOTICE.txt", ...debian, ...common].filter((file) => fs.existsSync(path.resolve(root, file)));
  return [...files.slice(0, 2).map(read), ...texts, ...files.slice(2).map(read)].join(`\n\n${"=".repeat(78)}\n\n`);
}

/**
 * @param {string} template
 * @param {Record<string, string>} pieces
 */
function fill(template, pieces) {
  return read(template).toString().replace(/@([A-Z]+)@/g, (_, name) => pieces[name].replaceAll("</script", "<\\/script"));
}

fs.rmSync(site, { recursive: true, force: true });
for (const folder of [cache, path.join(site, "runtimes")]) fs.mkdirSync(folder, { recursive: true });
await packClang();
await pack("python", {
  worker: await bundle("web/runners/python.js"),
  "pyodide.asm.wasm": read("node_modules/pyodide/pyodide.asm.wasm"),
  "python_stdlib.zip": read("node_modules/pyodide/python_stdlib.zip"),
});
await pack("javascript", { worker: await bundle("web/runners/javascript.js") });
fs.writeFileSync(path.join(site, "runner.html"), fill("web/runners/runner.html", { SCRIPT: await bundle("web/runners/relay.js") }));

const shared = {
  STYLE: ["page.css", "checker.css"].map((name) => read(`web/page/${name}`)).join(""),
  WORKER: `${read(path.join(out, "engine.js"))}\n${read("web/engine/worker.js")}`,
};
for (const [folder, beside] of [[site, ""], [out, "site/"]]) {
  const script = await bundle("web/page/main.js", { MANIFEST: JSON.stringify(manifest), SITE: JSON.stringify(beside) });
  fs.writeFileSync(path.join(folder, "index.html"), fill("web/page/index.html", { ...shared, SCRIPT: script }));
}
fs.writeFileSync(path.join(site, "LICENCES.txt"), licences());
