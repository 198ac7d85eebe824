// What is costly stays off the page's thread, and is bounded.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { checkInPage, launch, settled, site } from "./browser.mjs";
import { openRuntime } from "./runtime.mjs";
import { tracers } from "./traced.mjs";

const WRONG = 'require("fs").readFileSync(0);\nconsole.log(0);\n';
const browser = await launch();
after(() => browser.close());

/** While `window.hangs`, the instrumenter hears of no job. `window.asked` counts those. */
async function openChecker() {
  const page = await browser.newPage({ locale: "en-US" });
  await page.goto(`${site}#game=10835&view=check`);
  await settled(page);
  await page.evaluate(() => {
    const post = MessagePort.prototype.postMessage;
    Object.assign(window, { hangs: true, asked: 0 });
    MessagePort.prototype.postMessage = function (request, moved) {
      const { arguments: words, input } = request?.run ?? {};
      if (window.hangs && words?.[0] === "instrument" && input.endsWith("log(0);\n"))
        window.asked++;
      else post.call(this, request, moved);
    };
  });
  return page;
}
const hasSteps = async (page) => (await page.locator("#trace[data-steps]").count()) > 0;

test("an instrumenter that is stopped or out of time costs only the steps", async () => {
  const page = await openChecker();
  const file = { name: "a.js", mimeType: "text/plain", buffer: Buffer.from(WRONG) };
  await page.setInputFiles("#solution-file", file);
  await page.click("#run-check");
  await page.waitForFunction(() => window.asked === 1);
  await page.click("#stop-check");
  const check = async () => {
    const { verdict } = await checkInPage(page, "10835", ["a.js", WRONG]);
    return [verdict, await hasSteps(page)];
  };
  assert.deepEqual(await check(), ["WA", false]);
  await page.evaluate(() => (window.hangs = false));
  assert.deepEqual(await check(), ["WA", true]);
  await page.close();
});

test("a source with thousands of locals is not traced", () => {
  const locals = (word) => Array.from({ length: 5000 }, (_, at) => `${word} v${at}=0;`).join("\n");
  for (const [language, source] of [
    ["JavaScript", `function solution() {${locals("let")}}`],
    ["C", `int main() {${locals("int")}}`],
    ["C++", `int main() {${locals("int")}}`],
    ["Java", `class Main { static void main(String[] a) {${locals("int")}} }`],
  ]) {
    assert.throws(() => tracers[language](source), /too large/, language);
  }
});

test("little of a flood of prints reaches the page", async () => {
  const runJob = await openRuntime(browser, "JavaScript");
  const flood = 'console.error("x".repeat(2e7)); console.log("x".repeat(2e7));';
  for (const [source, environment, expected] of [
    [flood, { CARDGAME_SHOW: "1" }, "output"],
    ['console.error("x".repeat(2e7)); for (;;);', { CARDGAME_SHOW: "1" }, "time"],
    [flood, { CARDGAME_SHOW: "1", CARDGAME_STEPS: "5000" }, "lacking"],
  ]) {
    const seconds = expected === "time" ? 1 : 60;
    const job = { arguments: ["node", "/box/a.cjs"], environment, kept_bytes: 8 << 20, seconds };
    const { ending, output, errors } = await runJob(job, { "a.cjs": source });
    assert.deepEqual([ending, output.length + errors.length < 2 << 20], [expected, true]);
  }
});
