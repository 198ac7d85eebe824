// "My own problem" in the page: a function against two piles, and any folders against the command line.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { checkInPage, root } from "../tests/web/browser.mjs";
import { header, inNewBrowser, inSeconds, median, row, timed } from "./in-browser.mjs";

const [, , build, ...folders] = process.argv;
const PASTING_MILLISECONDS = 10_000;

const filesIn = (folder) => readdirSync(folder).map((name) => `${folder}/${name}`);
const timedCheck = (page, game, file, verdict) =>
  timed(async () => assert.equal((await checkInPage(page, game, file)).verdict, verdict));

async function give(page, files) {
  await page.evaluate(() => (location.hash = "#game=own&view=check"));
  await page.setInputFiles("#problem-file", files);
}

/** The first check, and the median of three more. */
async function waitsFor(game, file, verdict) {
  const seconds = [];
  const memory = await inNewBrowser(async (page) => {
    if (game === "own") await give(page, filesIn(`${root}examples/problems/longest-climb`));
    await page.setInputFiles("#solution-file", {
      name: file[0],
      mimeType: "text/plain",
      buffer: Buffer.from(file[1]),
    });
    await page.waitForTimeout(PASTING_MILLISECONDS);
    for (let run = 0; run < 4; run++) seconds.push(await timedCheck(page, game, file, verdict));
  });
  return { first: seconds[0], later: median(seconds.slice(1)), memory };
}

async function compareFunctions() {
  const loop = `int best = 1, climb = 1;
for (int i = 1; i < heights.length; i++) {
  if (heights[i] > heights[i - 1]) climb++;
  else { best = Math.max(best, climb); climb = 1; }
}
return best;`;
  const wrong = {
    "10835.py": readFileSync(
      `${root}examples/problems/longest-climb/rejected_last_climb.py`,
      "utf8",
    ),
    "Main.java": `class Solution { public int solution(int[] heights) {\n${loop}\n} }`,
    "10835.js": `function solution(heights) {\n${loop.replaceAll("int ", "let ")}\n}`,
  };
  header("a wrong function", "first check", "later", "peak memory");
  for (const [name, source] of Object.entries(wrong)) {
    const right = readFileSync(`${root}examples/solutions/two-piles/${name}`, "utf8");
    const game = await waitsFor(
      "10835",
      [name, right.replace("right[j] < ", "right[j] <= ")],
      "WA",
    );
    const own = await waitsFor("own", [name, source], "DIFF");
    const ratio = (which) => `${(own[which] / game[which]).toFixed(1)}× (${inSeconds(own[which])})`;
    row(name.replace(/.*\./, "."), ratio("first"), ratio("later"), `${own.memory.toFixed(1)} GiB`);
  }
}

function testlibAbove(folder) {
  const header = `${folder}/third_party/testlib/testlib.h`;
  return existsSync(header) ? [header] : folder === "/" ? [] : testlibAbove(dirname(folder));
}

async function compareFolder(folder) {
  const solution = filesIn(folder).find((path) => /\/correct[^/]*\.cpp$/.test(path));
  const env = { ...process.env, XDG_CACHE_HOME: `${build}/problem-cache` };
  rmSync(env.XDG_CACHE_HOME, { recursive: true, force: true });
  const native = await timed(() =>
    execFileSync(`${build}/cardgame`, ["check", folder, solution], { env }),
  );
  let ready, first, later;
  const memory = await inNewBrowser(async (page) => {
    await give(page, [...filesIn(folder), ...testlibAbove(folder)]);
    ready = await timed(() => page.waitForSelector("#problem[data-ready]", { timeout: 300_000 }));
    first = await timedCheck(page, "own", solution, "AC");
    later = await timedCheck(page, "own", solution, "AC");
  });
  const ratios = [ready, first, ready + first, later].map(
    (seconds) => `${(seconds / native).toFixed(1)}×`,
  );
  row(basename(folder), inSeconds(native), ...ratios, `${memory.toFixed(2)} GiB`);
}

if (folders.length === 0) await compareFunctions();
else
  header(
    "problem",
    "command line, first",
    "until ready",
    "first check",
    "both",
    "later check",
    "peak memory",
  );
for (const folder of folders) await compareFolder(resolve(folder));
