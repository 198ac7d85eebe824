// Java in the page against the command line, turn about on the same file.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { checkInPage, root } from "../tests/web/browser.mjs";
import { header, inNewBrowser, inSeconds, median, row, timed } from "./in-browser.mjs";

const [, , build, only = ""] = process.argv;
const ROUNDS = 3;

const filed = (path) => readFileSync(`${root}tests/solutions/two-piles/${path}`);
const TABLE = readFileSync(`${root}examples/solutions/two-piles/Main.java`, "utf8");
const CASES = [
  ["a wrong table", "WA", TABLE.replace("right[j] < ", "right[j] <= ")],
  ["a wrong memo", "WA", String(filed("AC/memo.java")).replace("L[l] > ", "L[l] >= ")],
  ["a right table", "AC", filed("AC/10835.java")],
  ["a right memo", "AC", filed("AC/memo.java")],
  ["endless recursion", "RE", filed("RE/slip-endless-recursion.java")],
];

const timedCheck = (verdict, check) =>
  timed(async () => assert.equal((await check()).verdict, verdict));

function onCommandLine(source) {
  writeFileSync(`${build}/Main.java`, source);
  const words = ["check", "10835", "Main.java", "--json"];
  return JSON.parse(spawnSync("./cardgame", words, { cwd: build }).stdout);
}

header("Java", "from cold", "loaded", "the command line", "ratio", "peak memory");
for (const [title, verdict, source] of CASES.filter(([name]) => name.includes(only))) {
  const [pages, commands] = [[], []];
  const memory = await inNewBrowser(async (page) => {
    for (let round = 0; round <= ROUNDS; round++) {
      if (round > 0) commands.push(await timedCheck(verdict, () => onCommandLine(source)));
      pages.push(
        await timedCheck(verdict, () => checkInPage(page, "10835", ["Main.java", source])),
      );
    }
  });
  const [first, loaded, native] = [pages.shift(), median(pages), median(commands)];
  const ratio = `**${(loaded / native).toFixed(1)}×**`;
  row(title, ...[first, loaded, native].map(inSeconds), ratio, `${memory.toFixed(2)} GiB`);
}
