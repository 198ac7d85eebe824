// A sleep or a frozen tab is never a solution's time.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { checkInPage, launch, root, settled, site } from "./browser.mjs";
import { openRuntime } from "./runtime.mjs";

const HOUR = 3600;
const RIGHT = readFileSync(`${root}examples/solutions/two-piles/10835.js`, "utf8");
const browser = await launch();
after(() => browser.close());

/** The page's clock jumps as each of the next `jumps` runs starts. `window.runs` counts them all. */
function jumpClock(page, jumps) {
  return page.evaluate(
    ([jumps, seconds]) => {
      const { now, post } = (window.real ??= {
        now: performance.now.bind(performance),
        post: MessagePort.prototype.postMessage,
      });
      window.runs = 0;
      window.lost ??= 0;
      performance.now = () => now() + window.lost;
      MessagePort.prototype.postMessage = function (request, moved) {
        if (request?.run && window.runs++ < jumps) window.lost += 1000 * seconds;
        post.call(this, request, moved);
      };
    },
    [jumps, HOUR],
  );
}

async function openChecker() {
  const page = await browser.newPage({ locale: "en-US" });
  await page.goto(`${site}#game=10835&view=check`);
  await settled(page);
  return page;
}

const runJob = await openRuntime(browser, "JavaScript");
async function run(source, seconds) {
  const job = { arguments: ["node", "/box/solution.cjs"], seconds };
  const result = await runJob(job, { "solution.cjs": source });
  return { ...result, runs: await runJob.page.evaluate(() => window.runs) };
}

test("a run is run again after a jump, whether it had ended or not", async () => {
  for (const source of ["console.log(7)", "setTimeout(() => console.log(7), 400)"]) {
    await jumpClock(runJob.page, 2);
    const { ending, output, seconds, runs } = await run(source, 60);
    // A busy machine may stall the page too, and so add a run.
    assert.deepEqual([ending, output, seconds < HOUR, runs >= 3], ["exited", "7\n", true, true]);
  }
});

test("an endless loop runs out of time after a jump, and with no timers, as in a hidden tab", async () => {
  await jumpClock(runJob.page, 1);
  await runJob.page.evaluate(() => void (window.setTimeout = () => 0));
  const { ending, seconds } = await run("for (;;);", 0.3);
  assert.deepEqual([ending, seconds < HOUR], ["time", true]);
});

test("a clock that keeps jumping gives no verdict, and the reason", async () => {
  const page = await openChecker();
  await jumpClock(page, Infinity);
  const { verdict, text } = await checkInPage(page, "10835", ["a.js", "for (;;);"]);
  assert.equal(verdict, "unjudged");
  assert.match(text, /slept or the tab was paused/);
  await page.close();
});

test("a class keeps its marks through a stop that outlasts the limit and the watchdog", async () => {
  const page = await openChecker();
  await jumpClock(page, 0);
  // A deal of the largest size takes long enough to be stopped in.
  const source = `${RIGHT}\nif (require("fs").statSync("/dev/stdin").size > 9000) setTimeout(() => {}, 200);`;
  const files = [source, RIGHT].map((text, at) => ({
    name: `${at}.js`,
    mimeType: "text/plain",
    buffer: Buffer.from(text),
  }));
  const session = await browser.newBrowserCDPSession();
  await page.evaluate(() => {
    const post = MessagePort.prototype.postMessage;
    MessagePort.prototype.postMessage = function (request, moved) {
      window.isLarge ||= request?.run?.input.length > 9000;
      post.call(this, request, moved);
    };
  });
  await page.setInputFiles("#solution-file", files);
  await page.click("#run-check");
  await page.waitForFunction(() => window.isLarge);
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const renderers = processInfo.filter(({ type }) => type === "renderer");
  try {
    for (const { id } of renderers) process.kill(id, "SIGSTOP");
    await sleep(7000);
  } finally {
    for (const { id } of renderers) process.kill(id, "SIGCONT");
  }
  await page.waitForSelector("#class[data-done]");
  const marks = await page
    .locator("#class [data-student]")
    .evaluateAll((rows) => rows.map(({ dataset }) => `${dataset.verdict} ${dataset.score}`));
  assert.deepEqual(marks, ["AC 100", "AC 100"]);
});
