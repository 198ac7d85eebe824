// A program in several files, on each of the page's runtimes.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname } from "node:path";
import { after, test } from "node:test";
import { launch, root } from "./browser.mjs";
import { needsJava } from "./java-jdk.mjs";
import { openRuntime } from "./runtime.mjs";
import { openEngine } from "./traced.mjs";

const browser = await launch();
const scratch = fs.mkdtempSync(`${tmpdir()}/cardgame-files-`);
after(() => (fs.rmSync(scratch, { recursive: true }), browser.close()));

function realOutput(program, files, main) {
  const folder = fs.mkdtempSync(`${scratch}/box-`);
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(dirname(`${folder}/${name}`), { recursive: true });
    fs.writeFileSync(`${folder}/${name}`, text);
  }
  const { stdout, stderr } = spawnSync(program, [`${folder}/${main}`], { encoding: "utf8" });
  assert.equal(stderr, "");
  return stdout;
}

test("clang links several sources, and blames only lines of the main one", async () => {
  const run = await openRuntime(browser, "C");
  const files = {
    "solution.c": `#include <stdio.h>
      #include "게임 규칙.h"
      #include <game.h>
      int main() { int n; scanf("%d", &n);
        printf("%d", RULE + cell(n) + other()); }`,
    "게임 규칙.h": "#define RULE 100",
    "include/game.h": "int cell(int); int other(void);",
    "도구/game.c":
      '#include "../include/game.h"\nint t[4] = {1, 2}; int cell(int n) { return t[n]; }',
    "constructor/game.c": "int other(void) { return 20; }",
  };
  const sources = Object.keys(files).filter((name) => name.endsWith(".c"));
  const ask = await openEngine(browser);
  const { job, box } = await ask(
    { toolchain: "C", game: "10835", source: "int main() {}" },
    { until: "first" },
  );
  const words = ["-I/box/include", ...sources.slice(1).map((name) => `/box/${name}`)];
  const command = [...job.arguments, ...words, "-o", "/box/made"];
  const built = await run({ arguments: command }, { ...box, ...files });
  assert.deepEqual([built.code, built.errors], [0, ""]);
  assert.equal((await run({ arguments: ["/box/made"], input: "1" })).output, "122");
  const { strays } = await run({ arguments: ["/box/made"], input: "5" });
  assert.deepEqual(strays, [{ line: 5, index: "", type: "" }]);
});

test("javac takes several sources, in packages", needsJava, async () => {
  const run = await openRuntime(browser, "Java");
  const files = {
    "Main.java": `import 놀이.Game;
      public class Main { public static void main(String[] words) {
        System.out.println(Game.score() + new 도우미().more); } }`,
    "도우미.java": "public class 도우미 { int more = 20; }",
    "놀이/Game.java": "package 놀이; public class Game { public static int score() { return 3; } }",
  };
  const sources = Object.keys(files).map((name) => `/box/${name}`);
  const built = await run({ arguments: ["javac", "-proc:none", ...sources] }, files);
  assert.deepEqual([built.code, built.errors], [0, ""]);
  assert.equal((await run({ arguments: ["java", "-cp", "classes", "Main"] })).output, "23\n");
});

test("Python imports the files beside it, before the standard ones", async () => {
  const run = await openRuntime(browser, "Python");
  const files = {
    "solution.py": `import 도우미, heapq, parser, fractions
from util.game import score
print(도우미.name, heapq.name, parser.name, fractions.name, score)`,
    "도우미.py": "name = '가'",
    "heapq.py": "name = 'in the image'",
    "parser.py": "name = 'lacking'",
    "fractions/__init__.py": "name = 'loaded ahead'",
    "util/game.py": "from .rules import score",
    "util/rules.py": "score = 7",
  };
  const expected = realOutput("python3", files, "solution.py");
  for (const name of ["harness.py", "compile.py"])
    files[name] = fs.readFileSync(`${root}src/languages/python/harness/${name}`, "utf8");
  await run({ arguments: ["python3", "/box/compile.py", "/box/solution.py"] }, files);
  for (let deal = 0; deal < 2; deal++) {
    const { output, errors } = await run({ arguments: ["python3", "-BS", "/box/solution.pyc"] });
    assert.equal(output + errors, expected);
  }
});

test("Node requires the scripts beside it, and lacks their ES modules", async () => {
  const run = await openRuntime(browser, "JavaScript");
  const files = {
    "solution.cjs": `const helper = require("./도우미");
      console.log(helper.next(), require("./util").score, require("./도우미.js").next());
      console.log(helper.isMain, require.main === module);`,
    "도우미.js": `let count = 0; exports.next = () => ++count; require("./util/");
      exports.isMain = require.main === module;`,
    "util/index.js": `const { next } = require("../도우미");
      module.exports = { score: require("./rules").score + next() };`,
    "util/rules.json": '{"score": 7}',
  };
  const expected = realOutput("node", files, "solution.cjs");
  for (const box of [files, undefined]) {
    const { output, errors } = await run({ arguments: ["node", "/box/solution.cjs"] }, box);
    assert.equal(output + errors, expected);
  }
  for (const [main, source, helper, ending] of [
    ["solution.cjs", 'require("./helper")', "export const one = 1;", "lacking"],
    ["solution.mjs", 'import "./helper.js"', "exports.one = 1;", "lacking"],
    ["solution.cjs", 'require("./helper")', "exports.one = ;", "exited"],
  ]) {
    const box = { [main]: source, "helper.js": helper };
    assert.equal((await run({ arguments: ["node", `/box/${main}`] }, box)).ending, ending);
  }
});
