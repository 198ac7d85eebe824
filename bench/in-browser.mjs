// What the benchmarks of the page share.
import { readFileSync } from "node:fs";
import { launch, settled, site } from "../tests/web/browser.mjs";

export const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);
export const header = (...cells) =>
  console.log(`\n| ${cells.join(" | ")} |\n${"|---".repeat(cells.length)}|`);
export const inSeconds = (seconds) => `${seconds.toFixed(1)} s`;
export const median = (values) => values.sort((one, other) => one - other)[values.length >> 1];

export async function timed(work) {
  const started = performance.now();
  await work();
  return (performance.now() - started) / 1000;
}

function kibibytesOf({ id }) {
  try {
    return Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${id}/smaps_rollup`, "utf8"))[1]);
  } catch {
    return 0; // it has ended
  }
}

/** Gives the peak of the proportional set size of all the browser's processes, in GiB. */
export async function inNewBrowser(work) {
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
  await work(page);
  clearInterval(sampling);
  await browser.close();
  return Math.max(...samples) / 2 ** 20;
}
