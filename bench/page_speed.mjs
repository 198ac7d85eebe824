// The page's checker, from disk, against the command line in the same run. Each language starts in
// a new browser, whose memory is the proportional set size of all its processes.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { checkInPage, launch, root, settled, site } from "../tests/web/browser.mjs";

async function timed(work) {
  const started = performance.now();
  await work();
  return (performance.now() - started) / 1000;
}

function kibibytesOf(process) {
  try {
    return Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${process}/smaps_rollup`, "utf8"))[1]);
  } catch {
    return 0; // it has ended
  }
}

console.log("\n| file | wrong, first check | wrong, later | right | the command line's time | peak memory |\n|---|---|---|---|---|---|");
for (const name of ["10835.c", "10835.cpp", "10835.py", "10835.js"]) {
  const path = `${root}examples/solutions/two-piles/${name}`;
  const right = (name.endsWith(".cpp") ? "#include <bits/stdc++.h>\n" : "") + readFileSync(path, "utf8");
  const wrong = right.replace("right[j] < ", "right[j] <= ");
  writeFileSync(`${process.argv[2]}/${name}`, right);
  const native = await timed(() => execFileSync("./cardgame", ["check", "10835", name], { cwd: process.argv[2] }));
  const browser = await launch();
  const page = await browser.newPage();
  await page.goto(site);
  await settled(page);
  const session = await browser.newBrowserCDPSession();
  let peak = 0;
  const sampling = setInterval(async () => {
    const { processInfo } = await session.send("SystemInfo.getProcessInfo").catch(() => ({ processInfo: [] }));
    peak = Math.max(peak, processInfo.reduce((sum, { id }) => sum + kibibytesOf(id), 0));
  }, 1000);
  const seconds = [];
  for (const [source, verdict] of [[wrong, "WA"], [wrong, "WA"], [right, "AC"]]) {
    seconds.push(
      await timed(async () => {
        if ((await checkInPage(page, "10835", [name, source])).verdict !== verdict) throw new Error(`${name} did not get ${verdict}`);
      }),
    );
  }
  clearInterval(sampling);
  await browser.close();
  const ratio = `${(seconds[2] / native).toFixed(1)}× (${native.toFixed(1)} s)`;
  console.log(`| \`${name}\` | ${seconds.map((one) => `${one.toFixed(1)} s`).join(" | ")} | ${ratio} | ${(peak / 2 ** 20).toFixed(1)} GiB |`);
}
