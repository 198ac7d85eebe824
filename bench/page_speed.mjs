// The page's checker, from disk, against the command line in the same run. Each language starts in
// a new browser, whose memory is the proportional set size of all its processes.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { checkInPage, launch, root, settled, site } from "../tests/web/browser.mjs";

const [, , build] = process.argv;
const TYPING_MILLISECONDS = 10_000;

const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);
const header = (...cells) =>
  console.log(`\n| ${cells.join(" | ")} |\n${"|---".repeat(cells.length)}|`);
const inSeconds = (seconds) => `${seconds.toFixed(1)} s`;
const median = (three) => three.sort((one, other) => one - other)[1];

async function timed(work) {
  const started = performance.now();
  await work();
  return (performance.now() - started) / 1000;
}

const timedCheck = (page, game, file, verdict) =>
  timed(async () => assert.equal((await checkInPage(page, game, file)).verdict, verdict));

function kibibytesOf(process) {
  try {
    return Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${process}/smaps_rollup`, "utf8"))[1]);
  } catch {
    return 0; // it has ended
  }
}

/** The user opens the file and looks it over. Gives the peak memory, in GiB. */
async function inNewBrowser([name, source], work) {
  const browser = await launch();
  const session = await browser.newBrowserCDPSession();
  let peak = 0;
  const sampling = setInterval(async () => {
    const { processInfo = [] } = await session.send("SystemInfo.getProcessInfo").catch(() => ({}));
    peak = Math.max(
      peak,
      processInfo.reduce((sum, { id }) => sum + kibibytesOf(id), 0),
    );
  }, 1000);
  const page = await browser.newPage({ locale: "en-US" });
  await page.goto(`${site}#view=check`);
  await settled(page);
  await page.setInputFiles("#solution-file", {
    name,
    mimeType: "text/plain",
    buffer: Buffer.from(source),
  });
  await page.waitForTimeout(TYPING_MILLISECONDS);
  await work(page);
  clearInterval(sampling);
  await browser.close();
  return peak / 2 ** 20;
}

header(
  "file",
  "wrong, first check",
  "wrong, later",
  "right",
  "the command line's time",
  "peak memory",
);
for (const name of ["10835.c", "10835.cpp", "10835.py", "10835.js"]) {
  const prelude = name.endsWith(".cpp") ? "#include <bits/stdc++.h>\n" : "";
  const right = prelude + readFileSync(`${root}examples/solutions/two-piles/${name}`, "utf8");
  const wrong = [name, right.replace("right[j] < ", "right[j] <= ")];
  writeFileSync(`${build}/${name}`, right);
  const native = await timed(() =>
    execFileSync("./cardgame", ["check", "10835", name], { cwd: build }),
  );
  const seconds = [];
  const memory = await inNewBrowser(wrong, async (page) => {
    for (let run = 0; run < 4; run++) seconds.push(await timedCheck(page, "10835", wrong, "WA"));
    seconds.push(await timedCheck(page, "10835", [name, right], "AC"));
  });
  const [first, later, passing] = [seconds[0], median(seconds.slice(1, 4)), seconds[4]];
  row(
    `\`${name}\``,
    `${inSeconds(first)} (${(first / later).toFixed(1)}× later)`,
    inSeconds(later),
    inSeconds(passing),
    `${(passing / native).toFixed(1)}× (${inSeconds(native)})`,
    `${memory.toFixed(1)} GiB`,
  );
}

header("too slow", "the verdict", "the whole report");
const slow = readdirSync(`${root}bench/slow`, { recursive: true });
for (const path of slow.filter((one) => one.includes("/")).sort()) {
  const [game, name] = path.split("/");
  const file = [name, readFileSync(`${root}bench/slow/${path}`, "utf8")];
  await inNewBrowser(file, async (page) => {
    const told = timed(() => page.waitForSelector("#report section", { timeout: 150_000 }));
    const waits = await Promise.all([told, timedCheck(page, game, file, "TLE")]);
    row(`\`${path}\``, ...waits.map(inSeconds));
  });
}
