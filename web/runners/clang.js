// The worker that compiles C and C++.
import { C_FLAGS, CPP_FLAGS, STACK_BYTES, STANDARD } from "./clang/flags.js";
import { Capture, fetchFrom, serve } from "./serve.js";

/** @typedef {{ flags: string[], note?: Note, mayMend?: RegExp }} Dialect */

const LACKS_A_NAME = /undeclared|unknown type name|no template named|no member named|undefined template/;
const IS_TYPO = /expected ';'|expected '}'|unexpected character|missing terminating/;
const ONLY_IN_GCC = /'((?:bits|ext|sys|tr1|linux)\/[^']*|immintrin\.h|pthread\.h|signal\.h)' file not found|(variable-sized object may not be initialized)|(function definition is not allowed here)|^error: (large local arrays|a main of a non-standard type)|(wasm lacks [a-z ]*)|undefined symbol: (fork|system|getpid|setsid|signal|pthread_\w+|setrlimit|mmap)\b/;
// This library has these names even as C++98, where GCC's leaves them to the solution.
const ONLY_IN_LIBCXX_98 = /reference to '(next|prev|begin|end|array|ref|move|hash|rank|function)' is ambiguous/;

/** @type {Record<string, Uint8Array<ArrayBuffer>>} */
const held = {};
/** @type {typeof import("@yowasp/clang")} */
let llvm;

/**
 * @param {"clang" | "clang++" | "wasm-ld" | "addr2line"} tool
 * @param {string[]} words
 * @param {import("@yowasp/clang").Tree} files
 */
async function run(tool, words, files) {
  const printed = new Capture();
  const write = (/** @type {Uint8Array | null} */ bytes) => bytes && printed.write(bytes);
  try {
    const made = await llvm.commands[tool](words, files, { stdout: write, stderr: write, decodeASCII: false });
    return { ok: true, made: /** @type {Uint8Array} */ (made?.made), messages: printed.text };
  } catch (fault) {
    if (!(fault instanceof llvm.Exit)) throw fault;
    return { ok: false, made: new Uint8Array(), messages: printed.text };
  }
}

/**
 * As on the command line, each is tried until one compiles.
 * @param {boolean} isC
 * @param {string} source
 * @returns {Dialect[]}
 */
function dialects(isC, source) {
  if (isC) {
    const old = ["implicit-int", "implicit-function-declaration", "int-conversion", "incompatible-function-pointer-types", "incompatible-pointer-types"];
    const flags = ["-std=gnu11", "-fgnu89-inline", ...old.map((name) => `-Wno-error=${name}`)];
    const headers = ["limits", "math", "stdbool", "stdint", "stdio", "stdlib", "string"].flatMap((name) => ["-include", `${name}.h`]);
    // Unlike a judge, WebAssembly cannot call a function that was never declared.
    return [{ flags: [...flags, "-Werror=implicit-function-declaration"] }, { flags: [...flags, ...headers] }, { flags }, { flags: ["-std=gnu23"] }];
  }
  const precompiled = [STANDARD, "-include-pch", "all.pch"];
  const alone = (/** @type {number} */ year) => [`-std=gnu++${year}`, "-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES"];
  const standard = (/** @type {number} */ year) => ({ flags: alone(year), note: { id: "note.standard", values: [String(year)] } });
  // With every header in, a name may clash that would not on its own. So this one is only a shortcut.
  return [
    { flags: precompiled },
    ...(source.includes("bits/stdc++.h") ? [] : [{ flags: alone(17), mayMend: /ambiguous|redefinition/ }]),
    { flags: [...precompiled, "-include", "namespace.h"], note: { id: "note.namespace", values: [] }, mayMend: LACKS_A_NAME },
    { ...standard(14), mayMend: /ambiguous|redefinition|C\+\+17/ },
    { ...standard(11), mayMend: /'gets'/ },
    { ...standard(98), mayMend: /ambiguous|redefinition/ },
    { ...standard(23), mayMend: /^(?!.*(ambiguous|redefinition))/ },
  ];
}

/** @param {BuildRequest} request */
async function build({ source, extension, megabytes, c_arguments, cpp_arguments, fill }) {
  // The header was precompiled without that flag, which changes no declaration.
  const filling = fill ? [`-ftrivial-auto-var-init=${fill}`, "-Xclang", "-fno-validate-pch"] : [];
  const isC = extension === ".c";
  const name = `solution${extension}`;
  const files = {
    [name]: source,
    [`cardgame_call${extension}`]: held[`call${extension}`],
    "namespace.h": "using namespace std;\n",
    include: { __assertion_handler: held.__assertion_handler, bits: { "stdc++.h": held["stdc++.h"] } },
    ...(isC ? {} : { "all.pch": held["all.pch"] }),
  };
  /** @type {Build & { modules: Record<string, Uint8Array | string> }} */
  const result = { file_name: name, errors: "", notes: [], program: false, function: false, lenses: ["prints", "bounds", "zeroed", "patterned", "dirty"], modules: {} };

  /**
   * Gives the errors of the user's own text, if it has any.
   * @param {Style} style
   * @param {Dialect} dialect
   */
  async function compile(style, { flags }) {
    const entry = style === "program" ? [name]
      : [`-DCARDGAME_SOLUTION="${name}"`, `-DCARDGAME_ARGUMENTS=${isC ? c_arguments : cpp_arguments}`, `cardgame_call${extension}`];
    const object = await run(isC ? "clang" : "clang++", [...C_FLAGS, ...(isC ? [] : CPP_FLAGS), ...flags, ...filling, "-c", ...entry, "-o", "made"], files);
    const frame = Number(/stack frame size \((\d+)\) exceeds/.exec(object.messages)?.[1] ?? 0);
    const tooLarge = /array is too large/.test(object.messages) || frame > megabytes * 2 ** 20;
    if (frame > 0 && !tooLarge) return "error: large local arrays"; // a judge's stack is larger
    const own = object.messages.split("\n").some((line) => line.includes("error: ") && !/cardgame_call\./.test(line));
    if (!object.ok && !tooLarge) return own ? object.messages : "";
    const linked = tooLarge ? object : await link(style, object.made, megabytes);
    // The C library has a main of its own to fall back on, which only crashes.
    if (style === "program" && !tooLarge && linked.ok && !linked.messages.includes("solution.o: definition of __main")) {
      return linked.messages.includes("solution.o: definition of main") ? "error: a main of a non-standard type" : "";
    }
    if (linked.ok || tooLarge || /maximum memory too small|out of range/.test(linked.messages)) {
      result[style] = true;
      result.modules[style] = linked.ok && !tooLarge ? linked.made : "too large";
      result.warnings = object.messages;
      return "";
    }
    return /undefined symbol: (?!main$|solution$)/m.test(linked.messages) || !/undefined symbol/.test(linked.messages) ? linked.messages : "";
  }

  const mayBeFunction = source.includes("solution");
  const first = mayBeFunction && !source.includes("main") ? "function" : "program";
  const errorsOf = (/** @type {string} */ text) => text.split("\n").filter((line) => line.includes("error: "));
  let firstError = "";
  for (const dialect of dialects(isC, source)) {
    if (dialect.mayMend && !dialect.mayMend.test(firstError)) continue;
    const errors = await compile(first, dialect);
    if (!errors) {
      if (first === "program" && mayBeFunction) await compile("function", dialect);
      return { ...result, errors: "", notes: dialect.note ? [dialect.note] : [] };
    }
    const lacking = ONLY_IN_GCC.exec(errors);
    if (lacking) return { unjudged: ["page.gcc-only", lacking.slice(1).find(Boolean)] };
    if (!result.errors || errorsOf(errors).length < errorsOf(result.errors).length) result.errors = errors;
    firstError ||= errorsOf(errors)[0] ?? "";
    if (IS_TYPO.test(firstError)) break;
  }
  const clash = ONLY_IN_LIBCXX_98.exec(firstError);
  if (clash) return { unjudged: ["page.gcc-only", `C++98, ${clash[1]}`] };
  return result;
}

/**
 * @param {Style} style
 * @param {Uint8Array} object
 * @param {number} megabytes
 */
function link(style, object, megabytes) {
  const libraries = "/usr/lib/wasm32-wasip1";
  const words = [
    ...[`${libraries}/crt1-command.o`, "solution.o", "harness.o", "support.o", `-L${libraries}`, "-lc++", "-lc++abi", "-lc"],
    ...["-lwasi-emulated-process-clocks", "/usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a", "--wrap=malloc", "--wrap=calloc"],
    ...["-z", `stack-size=${STACK_BYTES}`, "--stack-first", `--max-memory=${STACK_BYTES + megabytes * 2 ** 20}`, "-o", "made"],
    ...(style === "function" ? ["--wrap=__main_void"] : ["-y", "__main_void", "-y", "__main_argc_argv", "-y", "main"]),
  ];
  return run("wasm-ld", words, { "solution.o": object, "harness.o": held[`${style}.o`], "support.o": held["support.o"] });
}

serve({
  /** @param {typeof held} files */
  async files(files) {
    Object.assign(held, files);
    self.fetch = fetchFrom(held);
    llvm ??= await import("@yowasp/clang");
    await llvm.runLLVM(undefined, {}, { fetchProgress() {} });
    for (const name of Object.keys(held)) if (name.startsWith("llvm")) delete held[name];
  },
  build,
  /** @param {{ module: Uint8Array, offsets: string[] }} crash */
  async line({ module, offsets }) {
    const { messages } = await run("addr2line", ["-i", "-e", "module", ...offsets], { module });
    return { place: /solution\.c(pp)?:[1-9]\d*/.exec(messages)?.[0] };
  },
});
