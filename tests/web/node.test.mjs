// The pretended Node, in the page and in the warm runtime, against the real one.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { launch, root } from "./browser.mjs";
import { openRuntime } from "./runtime.mjs";

const HARNESS = `${root}src/languages/javascript/harness`;
const INPUTS = ["3\n3 2 5\n2 4 1\n", "3\r\n3 2 5\r\n2 4 1"];
const ARGUMENTS = { "arguments.txt": "[[3, 2, 5], [2, 4, 1]]\n" };
const NODE = ["node", "--stack-size=65536"];
const PHRASES = /Maximum call stack size|Cannot find module '.*'|ENOENT: .*'/;
/** The warm runtime may leave these to a new process, though they end well. */
const MAY_GO_COLD =
  /^(order-of-timers|interval|patches-buffer|unused-constants|console-(methods|table))/;
/** It never gets a module, nor a deal large enough to go deep. */
const NEVER_WARM = /^deep-|\.mjs$/;

const browser = await launch();
const runInPage = await openRuntime(browser, "JavaScript");
const box = fs.realpathSync(fs.mkdtempSync(`${tmpdir()}/cardgame-`));
const scratch = `${box}/scratch`;
fs.cpSync(HARNESS, box, { recursive: true });
fs.symlinkSync("scratch/input.txt", `${box}/input.txt`);
fs.mkdirSync(scratch);
after(() => (fs.rmSync(box, { recursive: true }), browser.close()));

function programsIn(folder) {
  return fs.readdirSync(`${root}tests/programs/node/${folder}`).map((name) => ({
    name,
    file: `solution${path.extname(name)}`,
    text: fs.readFileSync(`${root}tests/programs/node/${folder}/${name}`, "utf8"),
  }));
}

function prepareDeal(input) {
  for (const name of fs.readdirSync(scratch)) fs.unlinkSync(`${scratch}/${name}`);
  fs.symlinkSync("/dev", `${scratch}/dev`);
  for (const [name, text] of Object.entries({
    ...ARGUMENTS,
    "input.txt": input,
    ".input": input,
  })) {
    fs.writeFileSync(`${scratch}/${name}`, text);
  }
}

const answerOnDisk = () => fs.readFileSync(`${scratch}/answer.txt`, "utf8");

function runInNode(words, input = "") {
  prepareDeal(input);
  // Through a shell, for a stack that large, and for a regular file as the input.
  const command = ["-c", 'ulimit -s 81920 && exec "$@" <input.txt', "sh", ...NODE, ...words];
  const { status, stdout, stderr } = spawnSync("sh", command, { cwd: scratch, encoding: "utf8" });
  return { ending: "exited", code: status, output: stdout, errors: stderr };
}

/** Runs all the deals in one warm runtime. Gives each one's output, or null if it has not passed. */
async function runWarm(scripts, inputs, outputOf = (printed) => printed) {
  const printed = fs.openSync(`${box}/printed`, "a+");
  const stdio = ["ignore", printed, "ignore", "pipe", "pipe"];
  const runtime = spawn("node", [`${box}/resident.cjs`, ...scripts], { cwd: scratch, stdio });
  const codes = runtime.stdio[4][Symbol.asyncIterator]();
  const outputs = [];
  for (const input of inputs) {
    prepareDeal(input);
    fs.ftruncateSync(printed);
    runtime.stdio[3].write("!");
    const [code] = (await codes.next()).value;
    outputs.push(code === 0 ? outputOf(fs.readFileSync(`${box}/printed`, "utf8")) : null);
  }
  runtime.stdio[3].end();
  await once(runtime, "exit");
  fs.closeSync(printed);
  return outputs;
}

const withoutTimes = (output) => output.replace(/[\d.]+ms/, "TIME");

/** What the judge takes from a run. */
function essence({ ending, code, output, errors }) {
  const line = /solution\.[cm]js:(\d+)/.exec(errors)?.[1];
  return { ending, code, output: withoutTimes(output), phrase: PHRASES.exec(errors)?.[0], line };
}

for (const { name, file, text } of programsIn("programs")) {
  test(`${name} behaves as in Node`, async () => {
    fs.writeFileSync(`${box}/${file}`, text);
    const real = INPUTS.map((input) => essence(runInNode([`${box}/${file}`], input)));
    for (const [at, input] of INPUTS.entries()) {
      const job = { arguments: [...NODE, `/box/${file}`], input };
      const result = await runInPage(job, at === 0 ? { [file]: text } : undefined);
      const ours = essence(result);
      // With no stack trace, or from a module that was never linked, the page knows no line.
      if (/after-crash|absent-name/.test(name)) ours.line = real[at].line;
      assert.deepEqual(ours, real[at], `${result.errors}${result.lacking ?? ""}`);
      assert.ok(!result.spent);
    }
    if (NEVER_WARM.test(name)) return;
    for (const [at, output] of (
      await runWarm([`${box}/${file}`], INPUTS, withoutTimes)
    ).entries()) {
      if (output === null && MAY_GO_COLD.test(name)) continue;
      assert.equal(output, real[at].code === 0 ? real[at].output : null);
    }
  });
}

for (const { name, file, text } of programsIn("functions")) {
  test(`${name} answers through the harness`, async () => {
    fs.writeFileSync(`${box}/${file}`, text);
    const scripts = (folder) => [`${folder}/harness.cjs`, `${folder}/${file}`];
    assert.deepEqual([runInNode(scripts(box)).errors, answerOnDisk()], ["", "3"]);
    const texts = {
      [file]: text,
      "harness.cjs": fs.readFileSync(`${HARNESS}/harness.cjs`, "utf8"),
    };
    const job = { arguments: [...NODE, ...scripts("/box")], files: ARGUMENTS };
    const { ending, code, errors, files } = await runInPage(job, texts);
    assert.deepEqual([ending, code, errors, files], ["exited", 0, "", { "answer.txt": "3" }]);
    if (NEVER_WARM.test(name)) return;
    assert.deepEqual(await runWarm(scripts(box), INPUTS, answerOnDisk), ["3", "3"]);
  });
}

for (const { name, file, text } of programsIn("lacking")) {
  test(`${name} is lacking, and no verdict`, async () => {
    const result = await runInPage({ arguments: [...NODE, `/box/${file}`] }, { [file]: text });
    assert.deepEqual([result.ending, result.lacking], ["lacking", path.parse(name).name]);
  });
}

const runText = (text, job = {}) =>
  runInPage({ arguments: [...NODE, "/box/solution.cjs"], ...job }, { "solution.cjs": text });

test("--check tells a script from a module, and names the line", async () => {
  const check = async (file, text) => {
    const job = { arguments: ["node", "--check", `/box/${file}`] };
    const { code, errors } = await runInPage(job, { [file]: text });
    return `${code} ${errors}`;
  };
  assert.equal(await check("solution.cjs", "return;"), "0 ");
  assert.equal(await check("solution.mjs", "await 1;"), "0 ");
  assert.match(await check("solution.cjs", "await 1;"), /import statement outside a module/);
  assert.match(await check("solution.cjs", "\nconst module = 1;"), /^1 \S+cjs:2\n/);
  assert.equal(
    await check("solution.cjs", "\nf(1 +);"),
    "1 /box/solution.cjs:2\nf(1 +);\n     ^\n\nSyntaxError: Unexpected token\n",
  );
});

test("a run tells whether it read the input, which is a file only if that is offered", async () => {
  const source = 'require("fs").readFileSync("input.txt")';
  assert.equal((await runText("process.stdin")).read_input, false);
  assert.equal((await runText(source)).read_input, true);
  assert.match((await runText(source, { offers_input_file: false })).errors, /ENOENT/);
});

test("a large file, a full stack and a frozen built-in are told as such", async () => {
  const writes = 'try { require("fs").writeFileSync("a", "x".repeat(11)); } catch {}';
  assert.equal((await runText(writes, { file_size: 10 })).ending, "file_size");
  const nests = "const go = (k) => k && [k - 1].forEach(go); try { go(1e5); } catch {}";
  assert.equal((await runText(nests)).ending, "overflow");
  assert.equal((await runText("Object.freeze(Math)")).spent, true);
});

test("one large call is not taken for recursion", async () => {
  const { reason } = await runText("Math.max(...new Array(1e6).fill(0))");
  assert.equal(reason, "unjudged.one-large-call");
});

test("tables that may pass the memory limit get no verdict, and garbage does not count", async () => {
  const reasonFor = async (text) => {
    const slowly = "for (const end = Date.now() + 30; Date.now() < end; );";
    return (await runText(`${text};${slowly}`, { memory: 4 << 20 })).reason;
  };
  for (const text of [
    "const table = Array.from({ length: 500 }, () => new Float64Array(1e3))",
    "let rows; rows = []; while (rows.length < 500) rows.push(Array(1e3).fill(0))",
    "((memo) => { for (let i = 0; i < 8e4; i++) memo.set(`${i}`, i); })(new Map())",
    "new (class { memo = {}; constructor() { for (let i = 0; i < 8e4; i++) this.memo[`k${i}`] = i; } })()",
  ]) {
    assert.equal(await reasonFor(text), "unjudged.memory", text);
  }
  for (const text of [
    "for (let i = 0; i < 500; i++) { const row = Array(1e3).fill(0); }",
    "const shared = Array(500).fill(Array(1e3).fill(0))",
  ]) {
    assert.equal(await reasonFor(text), undefined, text);
  }
});
