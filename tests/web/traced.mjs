// Builds and runs a solution on the page's runtimes, as it is or traced, with no engine between.
import { readFileSync } from "node:fs";
import * as esbuild from "esbuild";
import { root } from "./browser.mjs";
import { openRuntime } from "./runtime.mjs";

const bundled = await esbuild.build({
  entryPoints: [`${root}web/languages/tracers.ts`],
  bundle: true,
  write: false,
  format: "esm",
});
const module = `data:text/javascript;base64,${Buffer.from(bundled.outputFiles[0].text).toString("base64")}`;
export const { tracers } = await import(module);

const harness = (path) => readFileSync(`${root}src/languages/${path}`, "utf8");
const flags = (name) => harness(`c_family/harness/${name}.flags`).trim().split(/\s+/);

/** It makes /box/made. */
export function clangCommand(isC, standard, words) {
  return [
    ...[isC ? "gcc" : "g++", `-std=${standard}`, "-DONLINE_JUDGE", "-o", "/box/made"],
    ...[...flags("clang"), ...flags(isC ? "clang_c" : "clang_cpp")],
    ...words,
    ...[
      "/pack/support.o",
      "/pack/strays.o",
      "-fno-sanitize-link-runtime",
      "-lwasi-emulated-process-clocks",
    ],
    "-Wl,--fatal-warnings,--stack-first,-z,stack-size=67108864,--wrap=free,--wrap=realloc",
    "-Wl,--wrap=scanf,--wrap=malloc,--wrap=calloc,--wrap=fopen,--wrap=freopen",
  ];
}

/** `fields` are the arguments of a function solution. Without them it is a program. */
function clang(isC, source, { fields, standard = isC ? "gnu11" : "gnu++17" }) {
  const extension = isC ? "c" : "cpp";
  const list = (at) =>
    isC ? `cardgame_field(${at}),cardgame_length(${at})` : `cardgame_list(${at})`;
  const values = fields?.map((field, at) =>
    Array.isArray(field) ? list(at) : `*cardgame_field(${at})`,
  );
  const hasAllHeaders = standard === "gnu++17" && source.includes("bits/stdc++.h");
  const build = clangCommand(isC, standard, [
    ...(hasAllHeaders ? ["-include-pch", "/pack/all.pch", "-Xclang", "-fno-validate-pch"] : []),
    ...(fields
      ? [
          `-DCARDGAME_SOLUTION="solution.${extension}"`,
          `-DCARDGAME_ARGUMENTS=${values}`,
          `/box/call.${extension}`,
          "/pack/function.o",
          "-Wl,--wrap=__main_void",
        ]
      : [`/box/solution.${extension}`, "/pack/program.o"]),
  ]);
  const files = {
    [`solution.${extension}`]: source,
    [`call.${extension}`]: harness(`${extension}/harness/cardgame_call.${extension}`),
  };
  return { files, build, start: ["/box/made"] };
}

function java(source, { fields, owner = fields ? "Solution" : "Main" }) {
  const file = `${owner.split(".").pop()}.java`;
  const caller = fields ? ["cardgame.CardgameHarness", "call"] : [];
  return {
    files: { [file]: source },
    build: ["javac", "-proc:none", "-nowarn", "-XDstringConcat=inline", `/box/${file}`],
    start: ["java", "-Xss64m", "-Xmx256m", "-cp", "classes", ...caller, owner],
  };
}

function javascript(source, { fields, isModule }) {
  const file = isModule ? "solution.mjs" : "solution.cjs";
  return {
    files: { [file]: source, "harness.cjs": harness("javascript/harness/harness.cjs") },
    start: ["node", ...(fields ? ["/box/harness.cjs"] : []), `/box/${file}`],
  };
}

const RECIPES = {
  C: (source, options) => clang(true, source, options),
  "C++": (source, options) => clang(false, source, options),
  Java: java,
  JavaScript: javascript,
};

/** Gives `run(source, options)`, which throws if the source does not build. */
export async function openLanguage(browser, language) {
  const runJob = await openRuntime(browser, language);
  return async (source, options) => {
    const { input = "", fields = [], steps = 5000, seconds = 60 } = options;
    const { files, build, start } = RECIPES[language](source, options);
    const built = build && (await runJob({ arguments: build }, files));
    if (built && (built.code !== 0 || built.ending !== "exited"))
      throw new Error(built.output + built.errors);
    const lines = fields.map((field) =>
      Array.isArray(field) ? `list ${field.join(" ")}` : `number ${field}`,
    );
    const job = {
      arguments: start,
      input,
      seconds,
      files: { "arguments.txt": lines.join("\n") },
      environment: { CARDGAME_SHOW: "1", CARDGAME_STEPS: `${steps}`, CARDGAME_SIDE: "5" },
      kept_bytes: 32 << 20,
    };
    const {
      ending,
      code,
      output,
      errors,
      files: made,
    } = await runJob(job, build ? undefined : files);
    const records = errors
      .split("\x1e")
      .slice(1)
      .map((text) => JSON.parse(text.split("\n")[0]));
    return { ending, code, output, answer: made?.["answer.txt"], records };
  };
}
