// The page's javac and java against those of the JDK that it was made from.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { after, before, describe, test } from "node:test";
import { launch, root } from "./browser.mjs";
import { arithmeticProgram } from "./java-arithmetic.mjs";
import { jdk, needsJava } from "./java-jdk.mjs";
import { openRuntime } from "./runtime.mjs";

const DEAL = "3\n3 2 5\n2 4 1\n";
const JAVAC = ["-encoding", "UTF-8", "-proc:none", "-nowarn", "-XDstringConcat=inline"];
const JAVA = ["-Dfile.encoding=UTF-8", "-DBOJ=true", "-Xss16m", "-Xmx128m", "-cp", "classes"];

function sourcesIn(kind) {
  const folder = `${root}tests/programs/java/${kind}`;
  const read = (file) => [file.replace(".java", ""), fs.readFileSync(`${folder}/${file}`, "utf8")];
  return fs.readdirSync(folder).map(read);
}

const folder = fs.mkdtempSync(`${tmpdir()}/cardgame-java-`);
after(() => fs.rmSync(folder, { recursive: true }));
fs.writeFileSync(`${folder}/input.txt`, DEAL);

function real(tool, words) {
  const options = { cwd: folder, input: DEAL, encoding: "utf8" };
  const { status, stdout, stderr } = spawnSync(`${jdk}/bin/${tool}`, words, options);
  return { ending: "exited", code: status, output: stdout, errors: stderr };
}

function realJavac(sources) {
  for (const [name, text] of sources) fs.writeFileSync(`${folder}/${name}.java`, text);
  return real("javac", [...JAVAC, "-d", "classes", ...sources.map(([name]) => `${name}.java`)]);
}

/** Of an exception that ended a thread: its class, and the innermost line of the program. */
const seen = (name, { ending, code, output, errors }) => ({
  ending,
  code,
  output,
  thrown: /^Exception in thread ".*?" [\w.$]+/.exec(errors)?.[0],
  place: new RegExp(`\\(${name}\\.java:\\d+\\)`).exec(errors)?.[0],
});

describe("Java in the page", needsJava, () => {
  const programs = [...sourcesIn("same"), ["Arithmetic", arithmeticProgram(1, 300)]];
  let browser;
  let runJob;
  before(async () => {
    runJob = await openRuntime((browser = await launch()), "Java");
    assert.equal(realJavac(programs).errors, "");
  });
  after(() => browser.close());

  const javac = (name, source) =>
    runJob({ arguments: ["javac", ...JAVAC, `/box/${name}.java`] }, { [`${name}.java`]: source });
  const java = (name, job) =>
    runJob({ arguments: ["java", ...JAVA, name], input: DEAL, kept_bytes: 1 << 20, ...job });
  async function runMain(body, job) {
    const source = `class Main { public static void main(String[] args) throws Exception { ${body} } }`;
    assert.equal((await javac("Main", source)).errors, "");
    return java("Main", job);
  }

  for (const [name, source] of programs) {
    test(`${name} is as on HotSpot, deal after deal`, async () => {
      const expected = seen(name, real("java", [...JAVA, name]));
      assert.equal((await javac(name, source)).errors, "");
      assert.deepEqual(seen(name, await java(name)), expected);
      assert.deepEqual(seen(name, await java(name)), expected);
    });
  }

  for (const [name, source] of sourcesIn("refused")) {
    test(`${name} gets javac's own errors`, async () => {
      const { ending, code, errors } = await javac(name, source);
      const expected = realJavac([[name, source]]).errors;
      assert.deepEqual([ending, code, errors.replaceAll("/box/", "")], ["exited", 1, expected]);
    });
  }

  for (const [name, source] of sourcesIn("lacking")) {
    test(`${name} is a gap, and its first line names it`, async () => {
      const built = await javac(name, source);
      const { ending, lacking } = built.ending === "exited" ? await java(name) : built;
      assert.deepEqual([ending, `// ${lacking}`], ["lacking", source.split("\n")[0]]);
    });
  }

  test("a full browser stack is told apart, and harms no later deal", async () => {
    const body = `int n = new java.util.Scanner(System.in).nextInt();
      java.util.function.IntUnaryOperator[] depth = {null};
      depth[0] = left -> left == 0 ? 0 : 1 + java.util.stream.IntStream.of(left - 1).map(depth[0]).sum();
      System.out.print(depth[0].applyAsInt(n));`;
    assert.equal((await runMain(body, { input: "1000000" })).ending, "overflow");
    assert.equal((await java("Main")).output, "3");
  });

  test("it gives up on more objects than a browser collects in time", async () => {
    const body = `var cards = new java.util.LinkedList<Integer>();
      for (int i = 0; i < 2_800_000; i++) cards.add(i);`;
    assert.equal((await runMain(body)).reason, "unjudged.memory");
  });

  test("it doubts tables that only a waiting caller holds", async () => {
    const fills = (tables) => `class Rows {
        static void fill(long[][] table) { for (int i = 0; i < 8; i++) table[i] = new long[1 << 17]; }
      }
      long[][][] all = new long[${tables}][8][];
      for (long[][] table : all) Rows.fill(table);`;
    assert.equal((await runMain(fills(5))).ending, "exited");
    assert.equal((await runMain(fills(20))).reason, "unjudged.memory");
  });

  test("a print outlives a time-out", async () => {
    const body = `if (System.in.read() == '0') { System.out.println("start"); for (;;); }`;
    assert.equal((await runMain(body)).code, 0);
    const { ending, output } = await java("Main", { input: "0", seconds: 1 });
    assert.deepEqual([ending, output], ["time", "start\n"]);
  });

  test("it tells whether the input was read, and offers input.txt only if asked", async () => {
    assert.equal((await runMain("")).read_input, false);
    assert.equal((await runMain('new java.io.FileReader("input.txt").read();')).read_input, true);
    assert.match((await java("Main", { offers_input_file: false })).errors, /FileNotFound/);
  });
});

test("the pack is at most 10 MB, and comes with its licence", needsJava, () => {
  const { parts } = JSON.parse(fs.readFileSync(`${root}build/web/manifest.json`)).java;
  const sizes = parts.map((part) => fs.statSync(`${root}build/web/site/${part}`).size);
  assert.ok(sizes.reduce((sum, size) => sum + size) <= 10e6, String(sizes));
  const licences = fs.readFileSync(`${root}build/web/site/LICENCES.txt`, "utf8");
  assert.match(licences, /OpenJDK 17.*Its source is.*"CLASSPATH" EXCEPTION/s);
});
