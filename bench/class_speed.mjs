// A class in the page: its time against the command line's in the same run, and its memory by size.
// A second argument, `time` or `memory`, picks one table.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { launch, root, settled, site } from "../tests/web/browser.mjs";
import { header, inNewBrowser, inSeconds, row, timed } from "./in-browser.mjs";

const [, , build, only] = process.argv;
const folder = `${build}/page-class`;
const COUNTS = { "10835.cpp": 10, "Main.java": 5, "10835.py": 4, "10835.js": 1 };
/** The class of check_speed.py. */
const TWENTY = Object.entries(COUNTS).flatMap(([name, count]) => Array(count).fill(name));
const EACH_RUNTIME = ["10835.c", "Main.java", "10835.py", "10835.js"];

/** Gives the verdicts. A wrong file scores equal cards. */
function makeClass(names, isWrong) {
  rmSync(folder, { recursive: true, force: true });
  return names.map((name, number) => {
    const right = readFileSync(`${root}examples/solutions/two-piles/${name}`, "utf8");
    const source = isWrong(number) ? right.replace("right[j] < ", "right[j] <= ") : right;
    const student = `${folder}/${String(number).padStart(3, "0")}`;
    mkdirSync(student, { recursive: true });
    // No two files are the same, as no two students' are.
    writeFileSync(
      `${student}/${name}`,
      `${source}${name.endsWith(".py") ? "#" : "//"} ${number}\n`,
    );
    return isWrong(number) ? "WA" : "AC";
  });
}

async function markInPage(page, verdicts) {
  await page.evaluate(() => (location.hash = "#game=10835&view=check"));
  await page.setInputFiles("#solution-folder", folder);
  await page.click("#run-check");
  await page.waitForSelector("#class[data-done]", { timeout: 0 });
  const rows = page.locator("#class [data-student]");
  assert.deepEqual(
    await rows.evaluateAll((all) => all.map((one) => one.dataset.verdict)),
    verdicts,
  );
}

if (only !== "memory") {
  header("a class of 20", "the command line's time", "times");
  const verdicts = makeClass(TWENTY, (number) => number % 3 === 0);
  const native = await timed(() => {
    const { stdout } = spawnSync(`${build}/cardgame`, ["check", "10835", folder, "--json"]);
    const lines = String(stdout).trim().split("\n");
    assert.deepEqual(
      lines.map((line) => JSON.parse(line).verdict),
      verdicts,
    );
  });
  // Sampling the memory takes time of its own, so this browser is not watched.
  const browser = await launch();
  const page = await browser.newPage();
  await page.goto(site);
  await settled(page);
  const seconds = await timed(() => markInPage(page, verdicts));
  await browser.close();
  const times = `${seconds.toFixed(1)} against ${inSeconds(native)}`;
  row("in the page", `**${(seconds / native).toFixed(1)}×**`, times);
}

if (only !== "time") {
  header("a class in the page", "peak memory", "of that for 20");
  let least;
  for (const size of [20, 200]) {
    const names = Array(size / EACH_RUNTIME.length)
      .fill(EACH_RUNTIME)
      .flat();
    const verdicts = makeClass(names, () => true);
    const memory = await inNewBrowser((page) => markInPage(page, verdicts));
    least ??= memory;
    row(`${size} files`, `${memory.toFixed(2)} GiB`, `**${(memory / least).toFixed(2)}×**`);
  }
}
