// The page's Python, and the command line's warm one, against a new process of python3.
import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { after, before, describe, test } from "node:test";
import { launch, root } from "./browser.mjs";
import { openRuntime } from "./runtime.mjs";

// A version manager's shim would take most of the time.
const PYTHON = execFileSync("python3", [
  "-c",
  "import sys; print(sys.executable, end='')",
]).toString();
const DEAL = "3\n3 2 5\n2 4 1\n";
const PHRASES = /MemoryError|RecursionError|No module named '.*|No such file or directory: '.*/g;

function textsIn(folder) {
  const names = fs.readdirSync(root + folder).filter((name) => name.endsWith(".py"));
  return names.map((name) => [name, fs.readFileSync(`${root}${folder}/${name}`, "utf8")]);
}
const harness = Object.fromEntries(textsIn("src/languages/python/harness"));
const programs = textsIn("tests/programs/python/same");

const folder = fs.mkdtempSync(`${tmpdir()}/cardgame-python-`);
after(() => fs.rmSync(folder, { recursive: true }));

function emptyScratch() {
  fs.mkdirSync(`${folder}/scratch`, { recursive: true });
  for (const name of fs.readdirSync(`${folder}/scratch`)) fs.rmSync(`${folder}/scratch/${name}`);
  for (const name of ["input.txt", ".input"]) fs.writeFileSync(`${folder}/scratch/${name}`, DEAL);
  fs.writeFileSync(`${folder}/output`, "");
}

/** Node's own pipes are sockets, which /dev/stdout cannot open, so the output goes to a file. */
function startReal(start, words, ...more) {
  emptyScratch();
  const files = [fs.openSync(`${folder}/scratch/input.txt`), fs.openSync(`${folder}/output`, "a")];
  const started = start(PYTHON, ["-Bs", ...words], {
    cwd: `${folder}/scratch`,
    env: { PATH: process.env.PATH, LANG: "C.UTF-8" },
    stdio: [...files, ...more],
  });
  files.forEach((file) => fs.closeSync(file));
  return started;
}
const realOutput = () => fs.readFileSync(`${folder}/output`, "utf8");

function inNewProcess(source) {
  for (const [name, text] of Object.entries({ ...harness, "solution.py": source })) {
    fs.writeFileSync(`${folder}/${name}`, text);
  }
  const built = startReal(spawnSync, [`${folder}/compile.py`, `${folder}/solution.py`], "inherit");
  assert.equal(built.status, 0);
  const { status, stderr } = startReal(spawnSync, [`${folder}/solution.pyc`], "pipe");
  return { code: status, output: realOutput(), errors: String(stderr) };
}

describe("the warm runtime ends each deal as a new process does", () => {
  for (const [name, source] of programs) {
    test(name, async () => {
      const { code, output } = inNewProcess(source);
      const words = [`${folder}/resident.py`, "program", `${folder}/solution.py`];
      const resident = startReal(spawn, words, "ignore", "pipe", "pipe");
      const [go, done] = resident.stdio.slice(3);
      try {
        for (let deal = 0; deal < 2; deal++) {
          emptyScratch();
          go.write("!");
          const [byte] = await Promise.race([once(done, "data"), once(resident, "exit")]);
          assert.deepEqual({ code: byte[0], output: realOutput() }, { code, output });
        }
      } finally {
        go.end();
      }
    });
  }
});

describe("in the page", () => {
  let browser;
  let runJob;
  before(async () => (runJob = await openRuntime((browser = await launch()), "Python")));
  after(() => browser.close());

  const python = (words, job, box) =>
    runJob({ arguments: ["python3", ...words.split(" ")], input: DEAL, ...job }, box);
  const compile = (source) =>
    python("-BS /box/compile.py /box/solution.py", {}, { ...harness, "solution.py": source });
  const runAgain = (job) => python("-BS /box/solution.pyc", job);
  async function run(source, job) {
    assert.equal((await compile(source)).errors, "");
    return runAgain(job);
  }

  const seen = ({ ending = "exited", code, output, errors }) => ({
    ending,
    code,
    output,
    phrases: [...new Set(errors.match(PHRASES))],
  });
  for (const [name, source] of programs) {
    test(`${name} is as in python3, deal after deal`, async () => {
      const real = seen(inNewProcess(source));
      assert.deepEqual(seen(await run(source)), real);
      assert.deepEqual(seen(await runAgain()), real);
    });
  }

  for (const [name, source] of textsIn("tests/programs/python/lacking")) {
    test(`${name} is said to be lacking`, async () => {
      const { ending, lacking } = await run(source);
      assert.deepEqual([ending, `${lacking}.py`], ["lacking", name]);
    });
  }

  test("it tells its version", async () => {
    assert.match((await python("--version", {}, {})).output, /^Python 3\.\d+\.\d+\n$/);
  });

  test("a syntax error fails the build", async () => {
    const { code, errors } = await compile("print(1)\nprint(2\n");
    assert.equal(code, 1);
    assert.match(errors, /^ {2}File "\/box\/solution.py", line 2\n.*SyntaxError/s);
  });

  test("a traceback has only the solution's frames", async () => {
    const { errors } = await run("import functools\nfunctools.cache(lambda: 1 / 0)()\n");
    assert.deepEqual(errors.match(/File ".*?"/g), Array(2).fill('File "/box/solution.py"'));
  });

  test("each deal has all of its memory, and no more", async () => {
    const source = "kept = [bytearray(1 << 20) for _ in range(int(input()))]\nprint(len(kept))";
    assert.equal((await run(source, { input: "200" })).output, "200\n");
    const memory = 64 << 20;
    assert.match((await runAgain({ input: "70", memory })).errors, /line 1.*\nMemoryError/s);
    for (let deal = 0; deal < 3; deal++) {
      assert.equal((await runAgain({ input: "40", memory })).output, "40\n");
    }
  });

  test("memory that may pass the limit with 64-bit pointers gets no verdict", async () => {
    const memory = 128 << 20;
    const table = "table = [[0] * 10000 for _ in range(int(input()))]";
    assert.equal((await run(table, { input: "1000", memory })).ending, "exited");
    assert.equal((await runAgain({ input: "1800", memory })).reason, "unjudged.memory");
    const numbers = "rows = [list(range(999, 10999)) for _ in range(int(input()))]";
    assert.equal((await run(numbers, { input: "230", memory })).ending, "exited");
    assert.equal((await runAgain({ input: "350", memory })).reason, "unjudged.memory");
  });

  test("an annotation that an older Python crashes on gets no verdict", async () => {
    for (const source of [
      "\ndef f(a: List[int]): pass",
      "\ntotal: Optional[int] = 0",
      "class Node:\n  def next(self) -> Node: pass",
    ]) {
      const { reason, lacking } = await run(source);
      assert.deepEqual([reason, lacking], ["unjudged.annotation", "2"], source);
    }
    for (const source of [
      "from __future__ import annotations\ndef f(a: List[int]): pass",
      "def f(a: 'List[int]', *b: int):\n  c: List[int] = []\nf(1)",
    ]) {
      const { ending, code } = await run(source);
      assert.deepEqual([ending, code], ["exited", 0], source);
    }
  });

  test("printing with no wait for a thread gets no verdict", async () => {
    const starts = "import threading\nt = threading.Thread(target=int)\nt.start()\n";
    assert.equal((await run(`${starts}print(1)`)).reason, "unjudged.thread-not-joined");
    assert.equal((await run(`${starts}t.join()\nprint(1)`)).output, "1\n");
  });

  test("small objects and frames that fill the memory are told as such", async () => {
    for (const source of [
      "chain = None\nfor n in range(10**7): chain = [n, chain]",
      "import sys\nsys.setrecursionlimit(10**7)\ndef f(n): f(n + 1)\nf(0)",
    ]) {
      const { ending, errors } = await run(source, { memory: 32 << 20 });
      assert.match(ending + errors, /^memory|^exited.*MemoryError\n$/s);
    }
  });

  test("unseeded random numbers differ from deal to deal", async () => {
    const first = await run("import random\nprint(random.random())");
    assert.notEqual((await runAgain()).output, first.output);
  });

  test("a full browser stack is told apart, and harms no later deal", async () => {
    const source = `import sys
sys.setrecursionlimit(10**6)
def f(n): return n and 1 + max(map(f, [n - 1]))
print(f(int(input())))`;
    assert.equal((await run(source, { input: "100000" })).ending, "overflow");
    assert.equal((await runAgain()).output, "3\n");
  });

  test("a file and the output have limits", async () => {
    const writes = (file) => `open(${file}, "w").write("x" * 5000)`;
    assert.equal((await run(writes("'big'"), { file_size: 4000 })).ending, "file_size");
    assert.equal((await run(writes(1), { output_size: 4000 })).ending, "output");
  });

  test("a print outlives a time-out", async () => {
    const source = "import time\nprint('start', flush=True)\ntime.sleep(60)";
    const { ending, output } = await run(source, { seconds: 0.5 });
    assert.deepEqual([ending, output], ["time", "start\n"]);
  });

  test("it tells whether the input was read, and offers input.txt only if asked", async () => {
    assert.equal((await run("print(1)")).read_input, false);
    assert.equal((await run("input()")).read_input, true);
    assert.equal((await run("open('/box/input.txt').read()")).read_input, true);
    assert.equal((await runAgain({ offers_input_file: false })).code, 1);
  });

  test("a function gives its answer, and shows its prints with no input.txt", async () => {
    await compile("def solution(a):\n  total = sum(a)\n  print('sum')\n  return total");
    const job = { files: { "arguments.txt": "[[1, 2]]\n" }, offers_input_file: false };
    const called = await python("-BS /box/harness.py /box/solution.py", job);
    assert.deepEqual([called.output, called.files], ["", { "answer.txt": "3" }]);
    const shown = await python("-BS -u /box/show.py function /box/solution.py", job);
    assert.equal(shown.output, "sum\n");
  });

  test("functions that take turns under one name each keep their own code", async () => {
    const job = { files: { "arguments.txt": "[[1, 2]]\n" } };
    for (const answer of ["1", "1", "2", "2", "1", "2"]) {
      const box = { "solution.py": `import decimal\ndef solution(a): return ${answer}` };
      const { files } = await python("-BS /box/harness.py /box/solution.py", job, box);
      assert.deepEqual(files, { "answer.txt": answer });
    }
  });

  test("a program shows its prints, and still has all its input", async () => {
    await compile("import os\nsize = int(input())\nprint(size)\nos.write(1, b'unbuffered')");
    const { output } = await python("-BS -u /box/show.py program /box/solution.py");
    assert.equal(output, "3\nunbuffered");
  });
});
