// The records and the steps of the sources in tests/traced/; see docs/trace.md.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, describe, test } from "node:test";
import { launch, root } from "./browser.mjs";
import { needsJava } from "./java-jdk.mjs";
import { compareWithPrints } from "./telling.mjs";
import { openEngine, recordsOf, tracers } from "./traced.mjs";

const [LEFT, RIGHT] = [
  [3, 2, 5],
  [2, 4, 1],
];
const PROGRAM = { game: "10835", deal: `[${LEFT}], [${RIGHT}]` };
const FUNCTION = { ...PROGRAM, game: "42896" };

const browser = await launch();
after(() => browser.close());
const ask = await openEngine(browser);

/** Each step has the last state of its frame before the next, and what was written in it. */
function stepsOf(records) {
  const steps = [];
  const frames = [{}];
  for (const [kind, ...parts] of records) {
    const frame = frames.at(-1);
    if (kind === "call") frames.push({});
    else if (kind === "return") frames.pop();
    else if (kind === "line")
      steps.push((frame.step = { line: parts[0], accesses: [], ...frame.state }));
    else if (kind === "state")
      Object.assign(frame.step ?? {}, (frame.state = { locals: parts[0], globals: parts[1] }));
    else if (kind === "read" || kind === "write")
      frame.step.accesses.push([kind, ...parts].join(" "));
  }
  return { steps, depth: frames.length - 1 };
}

/** Gives `trace(file, options)`, which also checks what holds for every trace. */
function tracing(language) {
  return async (file, options) => {
    const source = readFileSync(`${root}tests/traced/${file}`, "utf8");
    const { records, output, answer, ending, code } = await recordsOf(
      ask,
      language,
      tracers[language](source),
      options,
    );
    const { steps, depth } = stepsOf(records);
    const isCut = records.at(-1)[0] === "cut";
    assert.deepEqual([ending, code, isCut], ["exited", 0, "steps" in options]);
    assert.equal(output.split("\x1e").length - 1, steps.length - (options.stepsAfterClose ?? 0));
    if (!isCut) assert.equal(depth, 0);
    const calls = records.filter(([kind]) => kind === "call").map((record) => record.slice(1));
    return {
      steps,
      answer,
      output: output.replaceAll("\x1e", ""),
      lines: steps.map(({ line }) => line),
      at: (line) => steps.filter((step) => step.line === line),
      call: (name) => calls.find(([called]) => called === name)?.slice(1),
      results: records.filter(([kind]) => kind === "return").map(([, value]) => value),
      lineAfterPrint: (text) =>
        steps[output.split("\x1e").findIndex((part) => part.includes(text))].line,
    };
  };
}

const corner = (table) => table.slice(0, 3).map((row) => row.slice(0, 3));
const memoWith = (unset) => [
  [7, 5, unset],
  [unset, 5, 1],
  [unset, 5, 1],
];

describe("C", () => {
  const trace = tracing("C");

  test("a program with macros, pointers and structs", async () => {
    const { output, lines, at, call, lineAfterPrint } = await trace("table.c", PROGRAM);
    assert.equal(output, "7\n");
    assert.equal(lineAfterPrint("7"), 25);
    assert.deepEqual(lines.slice(0, 9), [20, 21, 22, 23, 24, 12, 13, 14, 15]);
    assert.deepEqual(lines.slice(-9), [34, 37, 37, 40, 40, 40, 40, 42, 43]);
    assert.deepEqual(call("main"), [19, {}]);
    assert.deepEqual(call("go")[1].memo[4], [-1, -1, -1, -1, -1, "…"]);
    assert.equal(at(13)[0].locals.known, -1);
    assert.deepEqual(at(15)[1].accesses, ["read right 0", "write memo 0 0"]);
    assert.deepEqual(at(37)[0].accesses, ["read rows 0 1", "write rows 0 1"]);
    const [{ locals, globals }] = at(43);
    assert.deepEqual(Object.keys(globals), ["left", "right", "dp", "size", "n"]);
    assert.deepEqual(corner(globals.dp), memoWith(-1));
    assert.deepEqual(locals.rows, [[0, 4, 0], null]);
    assert.deepEqual(locals.seen[1], [false, true]);
    assert.deepEqual(locals.first.fields.next, { fields: { i: 1, j: 2, next: null } });
    assert.deepEqual([locals.most, locals.half, locals.letter], [2 ** 64, 0.5, "'a'"]);
  });

  test("a function's lists, and a pointer into one", async () => {
    const { answer, at, call, results } = await trace("lists.c", FUNCTION);
    assert.equal(answer, "5");
    assert.deepEqual(call("solution"), [
      8,
      { left: LEFT, left_len: 3, right: RIGHT, right_len: 3 },
    ]);
    assert.deepEqual(
      at(4).map(({ locals }) => locals.i),
      [0, 1, 2, 3, 0, 1, 2],
    );
    assert.deepEqual(at(6)[1].locals, { cards: [4, 1], count: 2, sum: 5 });
    assert.deepEqual(results, [10, 5, 5]);
  });

  test("a run is cut", async () => {
    const { lines } = await trace("lists.c", { ...FUNCTION, steps: 4 });
    assert.deepEqual(lines, [9, 3, 4, 5]);
  });
});

describe("C++", () => {
  const trace = tracing("C++");

  test("containers, lambdas and macros", async () => {
    const { output, lines, at, call, lineAfterPrint } = await trace("containers.cpp", PROGRAM);
    assert.equal(output, "7\n1\n");
    assert.equal(lineAfterPrint("7"), 31);
    assert.deepEqual(lines.slice(0, 12), [25, 25, 26, 27, 28, 29, 30, 17, 18, 19, 20, 20]);
    assert.deepEqual(at(18)[0].accesses, ["read dp 0 0"]);
    assert.deepEqual(at(22).at(-1).locals, { dp: memoWith(-1), i: 0, j: 0, ret: 7 });
    assert.deepEqual(at(22).at(-1).accesses, ["write dp 0 0"]);
    assert.deepEqual(call("twice"), [32, { i: 1 }]);
    assert.deepEqual(Object.keys(at(32)[1].locals), ["dp", "memo", "i"]);
    assert.deepEqual(at(32)[1].accesses, ["read dp 1 0"]);
    assert.equal(call("lambda"), undefined);
    assert.deepEqual(at(51)[0].locals, {
      dp: memoWith(-1),
      memo: { map: [[[1, 1], -2]] },
      queue: [{ fields: { i: 1, j: 2 } }],
      hand: { set: [1, 3] },
      words: { map: [['"카드"', true]] },
      mixed: [1, "'a'", "Infinity"],
      bits: [true, false, false],
      flags: [false, false],
      grid: [
        [0, 0],
        [-2, 0],
      ],
      rows: [[7, 8], null],
      order: [5, 3, 2],
    });
  });

  test("a function in C++11, with names that headers would take", async () => {
    const { answer, at, results } = await trace("headerless.cpp", {
      ...FUNCTION,
      standard: "-std=gnu++11",
    });
    assert.equal(answer, "12");
    assert.deepEqual(results, [[2, 2], 0, 0, 5, 7, 10, 2, 12]);
    assert.deepEqual(at(21)[0].accesses, ["read cells 0", "read dp 1 2", "write dp 1 2"]);
    assert.deepEqual(
      at(22).map(({ globals }) => globals.size),
      [0, 1],
    );
    assert.deepEqual(at(15)[0].globals.cards, LEFT);
    assert.deepEqual(at(19)[0].locals.solver, { fields: { cards: LEFT } });
  });
});

describe("Java", needsJava, () => {
  const trace = tracing("Java");

  test("a program with a package, a thread and collections", async () => {
    const { output, lines, at, call, lineAfterPrint } = await trace("Main.java", {
      ...PROGRAM,
      stepsAfterClose: 1,
    });
    assert.equal(output, "7\n20\n");
    assert.equal(lineAfterPrint("7"), 36);
    assert.deepEqual(lines.slice(0, 12), [27, 28, 29, 29, 29, 30, 31, 32, 33, 34, 35, 18]);
    assert.deepEqual(
      lines.slice(-16),
      [41, 43, 44, 45, 46, 38, 46, 43, 44, 45, 47, 47, 50, 50, 52, 54],
    );
    assert.deepEqual(call("main"), [26, {}]);
    assert.deepEqual(call("add"), [38, { i: 3 }]);
    assert.deepEqual(at(38)[1].locals, { sums: [2 ** 63, 3], i: 3 });
    assert.deepEqual(at(23).at(-1).accesses, ["write memo 0 0"]);
    assert.deepEqual(
      at(43).map(({ locals }) => locals.card),
      [3, 2],
    );
    const [{ locals, globals }] = at(54);
    assert.deepEqual(globals, {
      memo: [...memoWith(null), null, null, "…"],
      left: LEFT,
      right: RIGHT,
      n: 0,
    });
    assert.deepEqual(locals, {
      sums: [2 ** 63, 4],
      names: { map: [[{ fields: { i: 2, j: 0 } }, '"카드\n"']] },
      queue: [{ fields: { score: 4 } }],
      letters: { set: ["'a'"] },
    });
  });

  test("a method with fields, an inner class and an exception", async () => {
    const { answer, lines, at, results } = await trace("Solution.java", FUNCTION);
    assert.equal(answer, "10");
    assert.deepEqual(lines.slice(0, 7), [12, 13, 14, 15, 16, 8, 8]);
    assert.deepEqual(at(13)[0].globals.dp[0], [-1, -1, -1, -1, -1, "…"]);
    assert.deepEqual(Object.keys(at(8)[0].globals), ["dp", "hand", "count"]);
    assert.deepEqual(at(10)[0].accesses, ["write cards 9"]);
    assert.deepEqual(at(20)[0].accesses, ["read dp 0 1"]);
    assert.deepEqual(results.slice(-2), [undefined, 10]);
  });

  test("a run is cut", async () => {
    const { lines } = await trace("Solution.java", { ...FUNCTION, steps: 3 });
    assert.deepEqual(lines, [12, 13, 14]);
  });
});

describe("JavaScript", () => {
  const trace = tracing("JavaScript");

  test("callbacks, closures and no semicolons", async () => {
    const { output, lines, at, call, lineAfterPrint } = await trace("callbacks.js", PROGRAM);
    assert.equal(output, "7\n2\n");
    assert.equal(lineAfterPrint("7"), 21);
    assert.deepEqual(lines.slice(0, 10), [2, 3, 18, 19, 20, 5, 10, 11, 5, 7]);
    assert.deepEqual(call("go"), [5, { i: 0, j: 0 }]);
    assert.deepEqual(at(5)[1].accesses, ["read dp 0 0", "write dp 0 0"]);
    assert.deepEqual(corner(at(11)[0].locals.dp), memoWith("undefined"));
    assert.deepEqual(at(16)[0].globals.cards, { set: [3] });
    assert.deepEqual(at(27)[0].accesses, ["write row 0", "write row 1"]);
    assert.deepEqual(at(30)[0].globals, { lines: [[3], LEFT, RIGHT] });
    assert.deepEqual(at(30)[0].locals, {
      n: 3,
      piles: [LEFT, RIGHT],
      hand: { fields: { cards: { set: [3] } } },
      memo: { fields: { "3,0": "-Infinity" } },
      row: [5, 5],
      names: { map: [[2 ** 60, '"카드"']] },
      i: 2,
    });
  });

  test("a function that waits or yields leaves its frame", async () => {
    const { output, at } = await trace("waits.mjs", PROGRAM);
    assert.equal(output, "6\n");
    assert.deepEqual(at(9)[0].globals, { numbers: [], after: 1 });
    assert.deepEqual(
      at(6).map(({ locals }) => locals.one),
      [1, 1, 2, 2],
    );
  });

  test("a function with undeclared globals and a leftover call", async () => {
    const { answer, at, results } = await trace("sloppy.js", FUNCTION);
    assert.equal(answer, "11");
    assert.deepEqual(results, [11]);
    assert.deepEqual(at(4)[0].globals, { bonus: 1, total: 10, card: 5 });
  });

  test("a run is cut", async () => {
    const { lines } = await trace("callbacks.js", { ...PROGRAM, steps: 7 });
    assert.deepEqual(lines, [2, 3, 18, 19, 20, 5, 10]);
  });
});

for (const [language, file, options] of [
  ["C", "tells.c"],
  ["C++", "tells.cpp"],
  ["Java", "Solution.java", needsJava],
  ["Python", "tells.py"],
  ["JavaScript", "tells.js"],
]) {
  test(`each step in ${language} shows what the program prints there`, options, async () => {
    const source = readFileSync(`${root}tests/traced/telling/${file}`, "utf8");
    const { trace, sections } = await ask({
      toolchain: language,
      game: "42896",
      deal: "[2, 1], [1, 2]",
      source,
    });
    assert.ok(trace, JSON.stringify(sections));
    const compared = compareWithPrints(trace);
    assert.ok(compared > 80, `${compared}`);
  });
}

// Each prints, where a test has led it, that test's truth as + or - and the part that decided it.
for (const [language, file, options] of [
  ["C", "tests.c"],
  ["C++", "tests.cpp"],
  ["Java", "Solution.java", needsJava],
  ["Python", "tests.py"],
  ["JavaScript", "tests.js"],
]) {
  test(`each test in ${language} is shown as the program takes it`, options, async () => {
    const source = readFileSync(`${root}tests/traced/testing/${file}`, "utf8");
    const request = { toolchain: language, game: "42896", deal: "[2, 1], [1, 2]", source };
    const { trace, sections } = await ask(request);
    assert.ok(trace, JSON.stringify(sections));
    const shown = trace.steps
      .flatMap(({ tests }) => tests)
      .map(([quote, isTrue]) => `${isTrue ? "+" : "-"}${quote}\n`);
    assert.equal(shown.join(""), trace.steps.map(({ printed }) => printed).join(""));
  });
}
