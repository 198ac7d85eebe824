// The page's checker, from disk, against the command line in the same run.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { checkInPage, root } from "../tests/web/browser.mjs";
import { header, inNewBrowser, inSeconds, median, row, timed } from "./in-browser.mjs";

const [, , build] = process.argv;
const TYPING_MILLISECONDS = 10_000;

const timedCheck = (page, game, file, verdict) =>
  timed(async () => assert.equal((await checkInPage(page, game, file)).verdict, verdict));

/** The user opens the file and looks it over. */
function afterTyping([name, source], work) {
  return inNewBrowser(async (page) => {
    const buffer = Buffer.from(source);
    await page.setInputFiles("#solution-file", { name, mimeType: "text/plain", buffer });
    await page.waitForTimeout(TYPING_MILLISECONDS);
    await work(page);
  });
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
  const memory = await afterTyping(wrong, async (page) => {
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
  await afterTyping(file, async (page) => {
    const told = timed(() => page.waitForSelector("#report section", { timeout: 150_000 }));
    const waits = await Promise.all([told, timedCheck(page, game, file, "TLE")]);
    row(`\`${path}\``, ...waits.map(inSeconds));
  });
}
