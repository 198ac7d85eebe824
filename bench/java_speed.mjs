// Java in the page against the command line, turn about on the same file. Each file has a new
// browser, whose memory is the proportional set size of all its processes.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { checkInPage, launch, root, settled, site } from "../tests/web/browser.mjs";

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

const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);
const inSeconds = (seconds) => `${seconds.toFixed(1)} s`;
const median = (values) => values.sort((one, other) => one - other)[values.length >> 1];

async function timed(verdict, check) {
  const started = performance.now();
  assert.equal((await check()).verdict, verdict);
  return (performance.now() - started) / 1000;
}

function onCommandLine(source) {
  writeFileSync(`${build}/Main.java`, source);
  const words = ["check", "10835", "Main.java", "--json"];
  return JSON.parse(spawnSync("./cardgame", words, { cwd: build }).stdout);
}

function kibibytesOf({ id }) {
  try {
    return Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${id}/smaps_rollup`, "utf8"))[1]);
  } catch {
    return 0; // it has ended
  }
}

async function measure(title, verdict, source) {
  const browser = await launch();
  const session = await browser.newBrowserCDPSession();
  const samples = [];
  const sampling = setInterval(async () => {
    const { processInfo = [] } = await session.send("SystemInfo.getProcessInfo").catch(() => ({}));
    samples.push(processInfo.reduce((sum, one) => sum + kibibytesOf(one), 0));
  }, 500);
  const page = await browser.newPage({ locale: "en-US" });
  await page.goto(`${site}#view=check`);
  await settled(page);
  const inPage = () => timed(verdict, () => checkInPage(page, "10835", ["Main.java", source]));
  const first = await inPage();
  const [pages, commands] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    commands.push(await timed(verdict, () => onCommandLine(source)));
    pages.push(await inPage());
  }
  clearInterval(sampling);
  await browser.close();
  const [loaded, native] = [median(pages), median(commands)];
  const ratio = `**${(loaded / native).toFixed(1)}×**`;
  const memory = `${(Math.max(...samples) / 2 ** 20).toFixed(2)} GiB`;
  row(title, ...[first, loaded, native].map(inSeconds), ratio, memory);
}

console.log("\n| Java | from cold | loaded | the command line | ratio | peak memory |");
console.log(`${"|---".repeat(6)}|`);
for (const one of CASES.filter(([title]) => title.includes(only))) await measure(...one);
