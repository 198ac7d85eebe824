// However much a solution prints or holds, the page draws little, and so never freezes.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { launch, openTab, settled, site } from "./browser.mjs";
import { openFile } from "./editing.mjs";

const MOST = { elements: 12_000, characters: 250_000, lines: 7000 };

const browser = await launch();
after(() => browser.close());
const page = await browser.newPage({ locale: "en-US", viewport: { width: 375, height: 700 } });
await page.goto(`${site}#game=10835&view=check`);
await settled(page);

async function run(source) {
  await openFile(page, "a.js", `require("fs").readFileSync(0);\n${source}`);
  await page.click("#run-deal");
  await page.waitForSelector("#own-run[data-verdict]:not([data-changed])");
  await openTab(page, "steps");
}

async function assertLittleIsDrawn() {
  const { width, ...drawn } = await page.locator("#check").evaluate((view) => ({
    elements: view.querySelectorAll("*").length,
    characters: view.textContent.length,
    lines: view.textContent.split("\n").length,
    width: document.documentElement.scrollWidth,
  }));
  for (const [what, count] of Object.entries(drawn))
    assert.ok(count <= MOST[what], `${count} ${what}`);
  assert.equal(width, 375);
}

const names = (count) => Array.from({ length: count }, (_, at) => `v${at}`);

test("of an endless print, little is drawn", async () => {
  for (const printed of ['"1\\n".repeat(1000)', '"가🂡".repeat(1000)']) {
    await run(`for (let i = 0; i < 20000; i++) process.stdout.write(${printed});`);
    assert.equal(await page.getAttribute("#own-run", "data-verdict"), "OLE");
    await assertLittleIsDrawn();
  }
});

test("a long print shows its two ends, and can be saved whole", async () => {
  await run('console.error(Array.from({ length: 9000 }, (_, i) => "step " + i).join("\\n"));');
  await page.click("#trace-last");
  await assertLittleIsDrawn();
  for (const box of ["#own-run", "#trace"])
    assert.match(await page.innerText(box), /step 0\n.*middle is left out.*step 8999/s);
  await openTab(page, "input");
  const saving = page.waitForEvent("download");
  await page.locator("#own-run").getByRole("button", { name: "Save as a file" }).click();
  assert.equal(readFileSync(await (await saving).path(), "utf8").match(/step \d+/g).length, 9000);
});

test("of hundreds of variables, those that a step changed are drawn", async () => {
  await run(`function inner() { return 0; }
function outer() {
  var ${names(200).map((name) => `${name} = 0`)};
  inner();
  v199 = 7;
  return 1;
}
console.log(outer());`);
  await page.focus("#trace-next");
  const written = [];
  for (let left = Number(await page.getAttribute("#trace", "data-steps")); left > 0; left--) {
    assert.ok((await page.locator("#trace .plain").count()) <= 150);
    await assertLittleIsDrawn();
    written.push(...(await page.locator("#trace .plain.written").allTextContents()));
    await page.keyboard.press("ArrowRight");
  }
  assert.ok(written.includes("v199 = 7"));
});

test("of many tables, few are drawn, in the steps and in the report", async () => {
  await run(`const rows = Array.from({ length: 60 }, () => [1, 2, 3]);
const ${names(20).map((name) => `${name} = rows`)};
console.log(1);`);
  await page.click("#trace-last");
  assert.match(await page.innerText("#trace"), /Variables not shown: \d+/);
  assert.match(await page.textContent("#own-run"), /Tables not shown: \d+/);
  await assertLittleIsDrawn();
});

test("a huge value and a very long line are cut", async () => {
  await run(`const huge = new Map(Array.from({ length: 200 }, (_, at) => [at, "x".repeat(99)]));
const list = [huge];
const same = (value) => { return value; };
same(huge); console.log(1); // ${"long ".repeat(12_000)}`);
  await page.click("#trace-last");
  for (let left = Number(await page.getAttribute("#trace", "data-steps")); left > 0; left--) {
    assert.ok((await page.textContent("#trace")).length < 10_000);
    await page.keyboard.press("ArrowLeft");
  }
  assert.ok(await page.isVisible("#trace-lines"));
  await assertLittleIsDrawn();
});
