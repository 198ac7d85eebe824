// Stepping through a run, as a student does.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { checkInPage, launch, openTab, root, settled, site } from "./browser.mjs";
import { needsJava } from "./java-jdk.mjs";

const browser = await launch();
after(() => browser.close());
const page = await browser.newPage({ locale: "en-US", viewport: { width: 375, height: 700 } });
await page.goto(site);
await settled(page);

const text = (selector) => page.textContent(selector);
const steps = async () => Number(await page.getAttribute("#trace", "data-steps"));
const cell = (key) => `#trace [data-cell="${key}"]`;

const TABLE = `n = int(input())
left = list(map(int, input().split()))
right = list(map(int, input().split()))
dp = [[None] * 1500 for _ in range(1500)]
for i in range(1500):
    for j in range(1500):
        dp[i][j] = 0
for i in range(n):
    for j in range(n):
        if right[j] < left[i]:
            dp[i][j + 1] = max(dp[i][j + 1], dp[i][j] + right[j])
        dp[i + 1][j] = max(dp[i + 1][j], dp[i][j])
        dp[i + 1][j + 1] = max(dp[i + 1][j + 1], dp[i][j])
print(max(max(row[:n + 1]) for row in dp[:n + 1]))
`;

async function runOwn(source, deal, name = "a.py") {
  const file = { name, mimeType: "text/plain", buffer: Buffer.from(source) };
  await page.setInputFiles("#solution-file", file);
  await page.fill("#own-deal", deal);
  await page.click("#run-deal");
  await page.waitForSelector("#own-run[data-verdict]:not([data-changed])");
  await openTab(page, "steps");
}

test("a loop that clears a table is one step, and a cell leads to its write", async () => {
  await runOwn(TABLE, "[2, 1], [2, 1]");
  assert.ok((await steps()) > 15 && (await steps()) < 40);
  await page.click("#trace-last");
  assert.match(await text("#trace-state pre"), /^1\n$/);
  await page.click(cell("dp 0 2"));
  assert.match(await text("#trace-sentence"), /set dp\[0\]\[2\]\. Line 11 has run/);
  assert.match(await text("#editor .running"), /^\s+dp\[i\]\[j \+ 1\] = /);
  assert.equal(await page.getAttribute(cell("dp 0 1"), "class"), "cell read");
  assert.match(await page.getAttribute(cell("dp 0 2"), "class"), /written/);
  assert.equal(await page.locator("#trace-state pre").count(), 0);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);
});

test("keys and the slider step, and arrows move inside a table", async () => {
  const now = async () => Number(await page.inputValue("#trace-slider"));
  await page.locator("#trace-slider").fill("8");
  await page.press("#trace-next", "ArrowLeft");
  assert.equal(await now(), 7);
  await page.press(cell("dp 0 0"), "ArrowDown");
  assert.equal(await now(), 7);
  await page.keyboard.press("Enter");
  assert.match(await text("#trace-sentence"), /set dp\[1\]\[0\]\. Line 5 has run/);
  assert.equal(await page.evaluate(() => document.activeElement.dataset.cell), "dp 1 0");
  await page.keyboard.press("End");
  assert.equal((await now()) + 1, await steps());
});

test("the place is kept in Korean, and an edit takes the editor's mark away", async () => {
  const count = await text("#trace-count");
  await page.click("#language");
  assert.equal(await text("#trace-count"), `${count}단계`);
  await page.click("#language");
  await page.press(".cm-content", "Enter");
  assert.equal(await page.locator("#editor .running").count(), 0);
  assert.match(await text("#trace-use"), /before you edited it/);
});

test("the step that goes wrong is offered only with the cause", async () => {
  const { line } = await checkInPage(page, "10835", ["a.py", TABLE.replaceAll("1500", "(n + 1)")]);
  assert.equal(line, 11);
  await openTab(page, "steps");
  assert.equal(await page.isVisible("#trace-blamed"), false);
  await openTab(page, "result");
  await page.click("#report .cause summary");
  await openTab(page, "steps");
  await page.click("#trace-blamed");
  assert.match(await text("#trace-sentence"), /^Line 11 has run/);
});

test("a long run is cut, a value stays text, and a large deal says why it has no steps", async () => {
  await runOwn("tag = '<b>x'\nk = int(input())\nwhile k < 9000:\n    k += 1\nprint(1)", "[2], [1]");
  await page.click("#trace-last");
  assert.match(await text("#trace-sentence"), /not traced any further/);
  assert.match(await text("#trace-state"), /tag = '<b>x'/);
  const cards = JSON.stringify(Array(17).fill(1));
  await runOwn("input()\nprint(0)", `${cards}, ${cards}`);
  assert.equal(await steps(), 0);
  assert.match(await text("#trace-use"), /too large to step through/);
});

for (const [name, game, line] of [
  ["ties.c", "42896", 9],
  ["ties.cpp", "10835", 9],
  ["Ties.java", "42896", 8],
  ["ties.js", "10835", 6],
]) {
  test(
    `the first wrong cell is found in ${name}`,
    name.endsWith("java") ? needsJava : {},
    async () => {
      const report = await checkInPage(page, game, `${root}tests/programs/traced/${name}`);
      assert.deepEqual([report.line, report.mistakes], [line, ["ties-score"]], report.text);
      assert.match(report.text, /dp\[0\]\[0\] is 1, and should be 0/);
      assert.ok((await steps()) > 5);
    },
  );
}

test("n + 1 shows the best game's round beside the solution's coins", async () => {
  const source = readFileSync(`${root}tests/programs/traced/last-coin-buys-two.py`, "utf8");
  await checkInPage(page, "258707", ["a.py", source]);
  await page.click("#report .fix summary");
  await openTab(page, "steps");
  assert.equal(await text("#trace .marked"), "start");
  await page.click("#trace-last");
  assert.match(await text("#trace-state"), /coin = -1/);
  assert.equal(await text("#trace .marked"), "1");
});

const shown = (name) => readFileSync(`${root}tests/traced/shown/${name}`, "utf8");

async function runShown(game, name, deal) {
  await page.evaluate((hash) => (location.hash = hash), `#game=${game}&view=check`);
  await settled(page);
  await runOwn(shown(name), deal, name);
}

/** Steps through the whole run. `cells` has the text of each cell, and `bold` the written ones. */
const allSteps = () =>
  page.evaluate(() => {
    const slider = document.getElementById("trace-slider");
    const cells = (selector) => [...document.querySelectorAll(`#trace-state .cell${selector}`)];
    return Array.from({ length: Number(slider.max) + 1 }, (_, at) => {
      slider.value = at;
      slider.dispatchEvent(new Event("input"));
      return {
        at,
        sentence: document.getElementById("trace-sentence").textContent,
        cells: Object.fromEntries(cells("").map((one) => [one.dataset.cell, one.textContent])),
        bold: cells(".written").map((one) => one.dataset.cell),
        round: document.querySelector("#trace .marked")?.textContent,
      };
    });
  });

async function sentenceAfterClick({ at }, key) {
  await page.locator("#trace-slider").fill(String(at));
  await page.click(cell(key));
  return text("#trace-sentence");
}

test("a call's list is its own, whatever its callees call theirs", async () => {
  await runShown("42896", "callees-list.py", "[3,2,5], [2,4,1]");
  const calls = (await allSteps()).filter(({ sentence }) => sentence.startsWith("Line 11 calls"));
  assert.ok(calls.length > 10);
  for (const { sentence, cells, bold } of calls) {
    const moves = [0, 1, 2].map(
      (row) => `go(${cells[`moves ${row} 0`]}, ${cells[`moves ${row} 1`]})`,
    );
    assert.ok(
      moves.some((move) => sentence.includes(move)),
      `${sentence} ${moves}`,
    );
    assert.deepEqual(bold, []);
  }
});

test("to take from a queue writes no cell", async () => {
  await runShown("42896", "queue-of-pairs.py", "[3,2,5], [2,4,1]");
  const all = await allSteps();
  const at = (line) => all.filter(({ sentence }) => sentence.startsWith(`Line ${line} has run`));
  assert.ok(at(7).length > 5);
  for (const { sentence, bold } of at(7))
    assert.deepEqual([sentence, bold], ["Line 7 has run.", []]);
  assert.deepEqual(at(16)[1].bold, ["q 1 0", "q 1 1"]);
  assert.match(at(17)[0].sentence, /It wrote best\[1\]\[0\]/);
});

test("the round follows a queue, and a cell leads to the list that its name stands for", async () => {
  const deal = "4, [3, 6, 7, 2, 1, 10, 5, 9, 8, 12, 11, 4]";
  const roundsOf = (all) => [...new Set(all.map(({ round }) => round))];
  await runShown("258707", "draws-from-a-queue.py", deal);
  await page.click("#trace-open-fix");
  const all = await allSteps();
  assert.deepEqual(roundsOf(all), ["start", "1", "2", "3", "4"]);
  const paying = all.filter(({ sentence }) => sentence.startsWith("pay(a, b) starts"));
  assert.match(await sentenceAfterClick(paying[0], "a 0 0"), /set a\[0\]\. Line 4 has run/);
  const withPool = paying.find(({ cells }) => cells["b 0 0"] !== cells["a 0 0"]);
  assert.match(await sentenceAfterClick(withPool, "b 0 0"), /set b\[0\]\. Line 17 has run/);

  const copy = "deck = deque()\n    for i in range(n // 3, n): deck.append(cards[i])";
  await runOwn(shown("draws-from-a-queue.py").replace(/deck = .*/, copy), deal);
  await page.click("#trace-open-fix");
  const copied = await allSteps();
  assert.deepEqual(roundsOf(copied), ["start", "1", "2", "3", "4"]);
  assert.match(copied.find(({ round }) => round === "1").sentence, /^Line 18/);
  await runOwn("def solution(coin, cards):\n    return 1\n", deal);
  await page.click("#trace-open-fix");
  assert.deepEqual(roundsOf(await allSteps()), [undefined]);
});

test("a pile that is read one place off is told, and no line is blamed", async () => {
  const report = await checkInPage(page, "10835", `${root}tests/traced/shown/reads-one-off.c`);
  assert.match(report.text, /starts at b\[1\], but your code takes it from b\[0\]/);
  assert.ok(!report.line, report.text);
});

test("a cell that nothing has set is unknown, even once it is read", async () => {
  await runShown("10835", "reads-unset-cells.c", "[2], [1]");
  await page.click("#trace-last");
  assert.deepEqual([await text(cell("dp 0 0")), await text(cell("dp 0 1"))], ["1", "?"]);
  assert.match(await text("#trace-state"), /never = \?.*A \? is a value that is not known/);
});
