// No check sees or suffers what an earlier one left.
import assert from "node:assert/strict";
import fs from "node:fs";
import { after, before, test } from "node:test";
import { checkInPage, launch, root, settled, site } from "./browser.mjs";
import { needsJava } from "./java-jdk.mjs";

const CASES = `${root}tests/programs/class`;
const browser = await launch();
let page;
before(async () => {
  page = await browser.newPage({ locale: "en-US" });
  await page.goto(`${site}#game=10835&view=check`);
  await settled(page);
});
after(() => browser.close());

/** The report of a folder's second file, which is checked in the editor after its first. */
async function secondOf(folder) {
  const [first, second] = fs.readdirSync(`${CASES}/${folder}`).sort();
  assert.equal((await checkInPage(page, "10835", `${CASES}/${folder}/${first}`)).verdict, "WA");
  return checkInPage(page, "10835", `${CASES}/${folder}/${second}`);
}

test("JavaScript's built-ins are new for each check", async () => {
  assert.match((await secondOf("javascript-shares")).text, /Your answer\W*\{\}/);
});

test("what a finished solution left waiting never runs", async () => {
  assert.equal((await secondOf("javascript-lingers")).verdict, "WA");
});

test("Python's folders are new for each check", async () => {
  assert.match((await secondOf("python-shares")).text, /Your answer\W*\[\] \[/);
});

test("Java's library is new for each check", needsJava, async () => {
  assert.match((await secondOf("java-shares")).text, /0 null false/);
});

test("in a class, a student who empties the library harms no other", async () => {
  const names = ["3-empties-the-library.py", "4-right-but-gets-zero.py"];
  const paths = names.map((name) => `${CASES}/python-shares/${name}`);
  await page.setInputFiles("#solution-file", paths);
  await page.click("#run-check");
  await page.waitForSelector("#class[data-done]");
  const verdicts = await page
    .locator("#class [data-student]")
    .evaluateAll((rows) => rows.map(({ dataset }) => dataset.verdict));
  assert.deepEqual(verdicts, ["WA", "AC"]);
});
