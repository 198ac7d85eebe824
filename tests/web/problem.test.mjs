// "My own problem": its three ways in, what is kept, and that it judges as the command line does.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { after, test } from "node:test";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { checkInPage, launch, openTab, root, settled, site, withoutRuntimes } from "./browser.mjs";
import { WITH_CLIPBOARD } from "./editing.mjs";

const browser = await launch();
after(() => browser.close());

const PROBLEMS = `${root}examples/problems/`;
const HALVES = "n\tresult\n4\t2\n10\t5\n";
const HALF = "function solution(n) {\n  return Math.floor(n / 2); // secret\n}\n";
const ROUNDS_UP = ["a.js", "const solution = (n) => Math.ceil(n / 2);"];

async function open(prepare) {
  const page = await browser.newPage({ ...WITH_CLIPBOARD, locale: "en-US" });
  await prepare?.(page);
  // Chromium closes a real question when the runtimes' frame loads, which may be at any time here.
  await page.addInitScript(() => (window.confirm = () => true));
  await page.goto(`${site}#game=own&view=check`);
  await settled(page);
  return page;
}

async function visit(t) {
  const page = await open((one) => withoutRuntimes(one, "javascript", "python"));
  t.after(() => page.close());
  return page;
}

let compiling;
/** Those that compile share a page, since its compiler takes seconds to warm. */
const visitWithCompilers = () => (compiling ??= open());

const upload = ([name, text]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
const zipOf = (name, texts) => {
  const files = Object.entries(texts).map(([path, text]) => [path, strToU8(text)]);
  return upload([name, zipSync(Object.fromEntries(files))]);
};

/** Gives what it says, once it is ready or refused. */
async function prepared(page) {
  await page.waitForSelector("#problem:is([data-ready], [data-state=refused])");
  return page.textContent("#problem-status");
}

async function give(page, files) {
  const folder = typeof files === "string" && readdirSync(files).map((name) => `${files}/${name}`);
  await page.setInputFiles("#problem-file", folder || Object.entries(files).map(upload));
  return prepared(page);
}

const check = (page, file) => checkInPage(page, "own", file);
const source = (page) => page.innerText("#editor .cm-content");

async function paste(page, place, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.click(place);
  await page.keyboard.press("Control+V");
}

test("the example is a guess until its generator is the user's", async (t) => {
  const page = await visit(t);
  await page.click("#problem-example");
  await page.waitForSelector("#report[data-verdict=DIFF]");
  assert.match(await page.textContent("#report"), /constraints.*heights = \[2, 3\]/s);
  assert.ok(Number(await page.getAttribute("#trace", "data-steps")) > 3);
  await page.click("#run-failing");
  await page.waitForSelector("#own-run[data-verdict=DIFF][data-expected='2'][data-actual='1']");

  await openTab(page, "result");
  await page.click("#report .edit-generator");
  assert.doesNotMatch(await page.textContent("#problem"), /best = climb/);
  for (const key of ["Control+Home", "Shift+ArrowDown", "Delete"]) await page.keyboard.press(key);
  assert.equal(await page.getAttribute("#problem", "data-ready"), null);
  assert.equal(await page.getAttribute("#report", "data-changed"), "problem");
  await page.click("#run-check");
  await page.waitForSelector("#report[data-verdict=WA]");
});

test("a pasted problem hides its solution, is kept with its own source, and saves as a zip", async (t) => {
  const page = await visit(t);
  await paste(page, "[data-role=correct] .cm-content", HALF);
  await paste(page, "#problem-table", "n\tresult\n4\t2\n10\n");
  assert.match(await prepared(page), /example 2 \(line 3\)/);
  await page.fill("#problem-table", HALVES);
  await page.fill("#problem-title", "절반");
  await page.waitForSelector("[data-role=generator]");
  await page.click("#template");
  assert.match(await source(page), /int solution\(int n\)/);
  assert.match(await prepared(page), /solution\(n\).*guessed inputs: \d\d/);
  assert.doesNotMatch(await page.textContent("#problem"), /secret/);
  assert.equal((await check(page, ROUNDS_UP)).verdict, "DIFF");
  await page.click("#report .second-solution");
  await page.keyboard.insertText("const solution = (n) => n / 2;");
  assert.match((await check(page, ROUNDS_UP)).text, /^No difference found.*Time was not tested/s);

  await openTab(page, "problem");
  const [saved] = await Promise.all([page.waitForEvent("download"), page.click("#problem-save")]);
  const files = unzipSync(readFileSync(await saved.path()));
  assert.deepEqual(Object.keys(files).sort(), [
    "correct.js",
    "correct_2.js",
    "examples.txt",
    "metadata.yaml",
  ]);
  assert.equal(strFromU8(files["metadata.yaml"]), "title: 절반\n");

  await page.click("#problem-new");
  await page.click("#editor .cm-content");
  await page.keyboard.insertText("// the second");
  await page.click("#games button >> nth=0");
  await page.click("#editor .cm-content");
  await page.keyboard.press("Control+Z");
  assert.doesNotMatch(await source(page), /second|ceil/);
  await page.click("#games button >> nth=2");
  await page.selectOption("#problem-list", { label: "절반" });
  await prepared(page);
  await page.reload();
  assert.match(await prepared(page), /solution\(n\)/);
  assert.equal(await source(page), ROUNDS_UP[1]);
  await page.click("#problem-delete");
  assert.equal(await source(page), "// the second");
  assert.match(await page.textContent("#earlier-list"), /ceil/);
});

test("a program's samples are typed, and its template is unused until it is edited", async (t) => {
  const page = await visit(t);
  await page.selectOption("#problem-style", "program");
  await page.fill("[name='sample_1.in']", "2\n3 4");
  await page.fill("[name='sample_1.out']", "7");
  const adding = (least) =>
    `const all = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/).slice(1).map(Number);
console.log(all.filter((x) => x >= ${least}).reduce((a, b) => a + b, 0));`;
  await paste(page, "[data-role=correct] .cm-content", adding(0));
  assert.match((await check(page, ["a.js", adding(2)])).text, /^AC.*There is no generator/s);
  await openTab(page, "problem");
  await page.click("[data-role=generator] summary");
  await page.click("[data-role=generator] .cm-content");
  await page.keyboard.press("Control+End");
  await page.keyboard.insertText("# mine");
  assert.match((await check(page, ["a.js", adding(2)])).text, /^DIFF.*1\n1\n/s);
});

test("every type arrives in each language, with its steps", async () => {
  const page = await visitWithCompilers();
  const folder = `${root}tests/programs/functions/every-type`;
  await give(page, folder);
  for (const name of ["a.py", "a.cpp", "A.java"]) {
    const { verdict, text } = await check(page, `${folder}/${name}`);
    assert.equal(verdict, "AC", text);
  }
  assert.match(
    (await check(page, ["a.c", "int solution(int n) { return n; }"])).text,
    /C is not offered/,
  );

  const java =
    "class Solution { public String[] solution(String s) { return new String[] {s, s}; } }";
  await give(page, {
    "examples.txt": 's\tr\n"한"\t["한", "한"]\n"ab"\t["ab", "ab"]',
    "correct.java": java,
  });
  for (const file of [
    [
      "a.cpp",
      "#include <bits/stdc++.h>\nusing namespace std;\nvector<string> solution(string s) {\n  return {s};\n}",
    ],
    ["A.java", java.replace("{s, s}", "{s}")],
    ["a.js", "function solution(s) {\n  return [s];\n}"],
  ]) {
    assert.match((await check(page, file)).text, /^WA.*length 2, but got one of length 1/s);
    assert.ok(Number(await page.getAttribute("#trace", "data-steps")) > 1, file[0]);
  }
});

test("an answer that only the browser's `long` may give fails nobody", async () => {
  const page = await visitWithCompilers();
  await give(page, {
    "1.in": "100000\n",
    "correct.c":
      '#include <stdio.h>\nint main() { long n; scanf("%ld", &n); printf("%ld", n * n); }',
  });
  const right = await check(page, [
    "a.js",
    'console.log(require("fs").readFileSync(0, "utf8") ** 2)',
  ]);
  assert.match(right.text, /^Not judged.*correct\.c may not work in a browser/s);
});

test("an index that a guess puts out of range is no verdict either", async () => {
  const page = await visitWithCompilers();
  await give(page, { "examples.txt": HALVES, "correct.js": HALF });
  const table =
    "int solution(int n) {\n  int half[11];\n  for (int i = 0; i < 11; i++) half[i] = i / 2;\n  return half[n];\n}";
  assert.equal((await check(page, ["a.cpp", table])).verdict, "DIFF");
});

test("a folder is grown, shrunk and ruled on by its checker, and a later visit compiles none of it", async () => {
  const page = await visitWithCompilers();
  await give(page, `${PROBLEMS}best-stretch`);
  const overflow = await check(page, `${PROBLEMS}best-stretch/rejected_overflow.cpp`);
  assert.match(overflow.text, /^WA.*shrunk from an input that was grown/s);

  await give(page, `${PROBLEMS}two-coins`);
  const wrong = await check(page, `${PROBLEMS}two-coins/rejected_same_coin.js`);
  assert.match(wrong.text, /^WA.*the checker refuses/s);
  const packs = [];
  page.on("request", (request) => packs.push(request.url()));
  await page.reload();
  assert.match(await prepared(page), /^Ready/);
  assert.deepEqual(
    packs.filter((url) => /runtimes\/clang/.test(url)),
    [],
  );
  assert.ok(packs.some((url) => /runtimes\/wasi/.test(url)));
  assert.equal((await check(page, `${PROBLEMS}two-coins/correct_by_sorting.py`)).verdict, "AC");
});

test("samples that are added to a function's problem count as those that came with it", async (t) => {
  const page = await visit(t);
  const files = { "examples.txt": HALVES, "correct.js": HALF };
  const samples = { "sample_1.in": "[1000]\n", "sample_1.out": "500\n" };
  const whole = await give(page, { ...files, ...samples });
  assert.notEqual(await give(page, files), whole);
  await page.setInputFiles("#problem-more-files", Object.entries(samples).map(upload));
  assert.equal(await prepared(page), whole);
});

test("Stop ends the making of tests, and the page goes on", async (t) => {
  const page = await visit(t);
  const slow = "const end = Date.now() + 8000; while (Date.now() < end); console.log('[2]');";
  const files = { "examples.txt": HALVES, "correct.js": HALF };
  await page.setInputFiles(
    "#problem-file",
    Object.entries({ ...files, "generator.js": slow }).map(upload),
  );
  await page.setInputFiles("#solution-file", upload(ROUNDS_UP));
  await page.click("#run-check");
  await page.waitForSelector("#problem-status:has-text('generator.js')");
  await page.click("#stop-check");
  await page.waitForSelector("#problem[data-state=stopped]");
  assert.match(await give(page, files), /^Ready/);
  assert.equal((await check(page, ROUNDS_UP)).verdict, "DIFF");
});

test("testcase-ac's zip is opened once, and searched by number or title", async (t) => {
  const page = await visit(t);
  const problem = (number, title) => ({
    [`main/testcase/boj/${number}/metadata.yaml`]: `title: "${title}"\ntimeLimitMs: 500\n`,
    [`main/testcase/boj/${number}/sample_1.in`]: "1\n",
    [`main/testcase/boj/${number}/sample_1.out`]: `${number}\n`,
  });
  const texts = {
    "main/third_party/testlib/testlib.h": "",
    ...problem(200, "큰 수"),
    ...problem(20, "작은 수"),
  };
  await page.setInputFiles("#problem-file", zipOf("main.zip", texts));
  await page.fill("#archive-search", "20");
  assert.deepEqual(await page.locator("#archive-found button").allTextContents(), [
    "20 작은 수",
    "200 큰 수",
  ]);
  await settled(page);
  await page.reload();
  await page.click("#problem-archive");
  await page.fill("#archive-search", "큰수");
  await page.keyboard.press("Enter");
  assert.match(await prepared(page), /examples: 1 · no other inputs.* · 0.5 s/);
  const { verdict } = await check(page, [
    "a.js",
    'require("fs").readFileSync(0); console.log(200)',
  ]);
  assert.equal(verdict, "AC");

  await page.setInputFiles("#problem-file", upload(["broken.zip", "PK no zip"]));
  await page.waitForSelector("#problem:not([data-ready]) #problem-refusal:has-text('broken.zip')");
  assert.match((await check(page, ROUNDS_UP)).text, /^Not judged.*broken\.zip/s);
});

test("a class waits for its problem, is marked on a zip's, and a difference gets no mark", async (t) => {
  const page = await visit(t);
  const students = [
    ["kim.js", "const solution = (n) => n >> 1;"],
    ["lee.js", ROUNDS_UP[1]],
    ["park.js", "const solution = (n) => 2;"],
  ];
  await page.setInputFiles("#solution-file", students.map(upload));
  await page.click("#run-check");
  await page.waitForSelector("#class[data-done=refused]");
  assert.ok(await page.isHidden("#save-marks"));
  await page.setInputFiles(
    "#problem-file",
    zipOf("halves.zip", { "p/examples.txt": HALVES, "p/correct.js": HALF }),
  );
  await page.click("#run-check");
  await page.waitForSelector("#class[data-done=done]");
  const marks = await page.$$eval("#class-rows > [data-verdict]", (rows) =>
    rows.map(({ dataset }) => `${dataset.verdict} ${dataset.score}`),
  );
  assert.deepEqual(marks, ["AC 100", "DIFF ", "WA 0"]);
  const [saved] = await Promise.all([page.waitForEvent("download"), page.click("#save-feedback")]);
  const pages = Object.values(unzipSync(readFileSync(await saved.path()))).map((bytes) =>
    strFromU8(bytes),
  );
  assert.ok(pages.some((text) => text.includes("tell your teacher")));
  assert.ok(!pages.some((text) => text.includes("secret")));
  await page.click('[data-student="lee.js"] button');
  await page.click("#class .edit-generator");
  assert.ok(await page.locator("[data-role=generator] .cm-focused").isVisible());
});
