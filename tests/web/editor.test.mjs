// Nothing that a student types is garbled or lost. These press real keys, and set no value.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import {
  assertNoPageErrors,
  launch,
  openTab,
  root,
  settled,
  site,
  withoutRuntimes,
} from "./browser.mjs";
import {
  WITH_CLIPBOARD,
  composeHangul,
  fileOf,
  kept,
  openFile,
  paste,
  press,
  reload,
  selectAll,
  textOnScreen,
} from "./editing.mjs";

const read = (path) => readFileSync(root + path, "utf8");
const PYTHON = read("tests/programs/edited/retype-line-10.py");
const TIES = read("tests/programs/traced/ties.js");

const browser = await launch();
after(() => browser.close());

function scenario(title, steps, runtime = "javascript") {
  test(title, async () => {
    const context = await browser.newContext({ locale: "en-US", ...WITH_CLIPBOARD });
    const page = await context.newPage();
    await withoutRuntimes(page, runtime);
    await page.goto(`${site}#game=10835&view=check`);
    await settled(page);
    await steps(page).finally(() => context.close());
  });
}

async function pasteOverAll(page, text) {
  await selectAll(page);
  await paste(page, text);
}

async function verdictOf(page) {
  await page.click("#run-check");
  return page.locator("#report[data-verdict]").getAttribute("data-verdict");
}

const earlierIn = async (page) =>
  (await kept(page)).earlier.map(({ source, language }) => [source, language]);

async function assertOneText(page, text) {
  const { inTab, inBrowser } = await kept(page);
  assert.deepEqual([await textOnScreen(page), inTab, inBrowser], [text, text, text]);
}

/** One that asks must be such: Chromium closes a question when the runtimes' frame loads. */
const scenarioWithNoRuntime = (title, steps) => scenario(title, steps, "none");

/** A question is answered with no. Without one, the page reloads. */
async function asksBeforeLeaving(page) {
  const asks = await new Promise((resolve, reject) => {
    page.once("load", () => resolve(false));
    page.once("dialog", (dialog) => resolve(dialog.dismiss().then(() => true)));
    page.evaluate(() => void setTimeout(() => location.reload())).catch(reject);
  });
  page.removeAllListeners("dialog");
  await settled(page);
  return asks;
}

const fillStorage = (page, name) =>
  page.evaluate((storage) => {
    for (let size = 2 ** 23, key = 0; size >= 1;) {
      try {
        window[storage].setItem(`other-${key++}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  }, name);

scenario("an error that a page throws, or only logs, fails its test", async (page) => {
  for (const [event, fault] of [
    ["pageerror", () => void setTimeout(() => BigInt(0.5))],
    ["pageerror", () => void Promise.reject(new RangeError())],
    ["console", () => console.error("CodeMirror plugin crashed:", new RangeError())],
  ]) {
    await Promise.all([page.waitForEvent(event), page.evaluate(fault)]);
    assert.throws(assertNoPageErrors, /RangeError/);
  }
});

scenario(
  "a line typed anew after the last step is the one shown, checked and kept",
  async (page) => {
    await pasteOverAll(page, PYTHON);
    assert.equal(await verdictOf(page), "WA");
    await openTab(page, "steps");
    await page.click("#trace-last");
    await page.click(".cm-line >> nth=9");
    await press(page, "End", "Shift+Home");
    await page.keyboard.type("dp[i][j] = dp[i][j + 1] + b[j]");
    const mended = PYTHON.replace("+ a[i]", "+ b[j]");
    await assertOneText(page, mended);
    await page.click("#run-deal");
    assert.equal(await page.getAttribute("#own-run[data-expected='7']", "data-actual"), "7");
    await reload(page);
    await assertOneText(page, mended);
  },
  "python",
);

scenario(
  "Hangul composed over marked lines comes out whole, and Undo brings them back",
  async (page) => {
    await pasteOverAll(page, TIES);
    assert.equal(await verdictOf(page), "WA");
    await page.click("#report .cause summary");
    await openTab(page, "steps");
    await page.click("#trace-last");
    const marked = () => page.locator("#editor :is(.faulty, .running)").allTextContents();
    const before = await marked();
    assert.equal(before.length, 2);
    await selectAll(page);
    await assertOneText(page, await composeHangul(page));
    assert.deepEqual(await marked(), []);
    assert.deepEqual(await earlierIn(page), [[TIES, "JavaScript"]]);
    while ((await textOnScreen(page)) !== TIES) await press(page, "Control+z");
    await assertOneText(page, TIES);
    assert.deepEqual(await marked(), before);
  },
);

scenarioWithNoRuntime(
  "code that is pasted over is kept, though some of it survives",
  async (page) => {
    for (const selection of [
      ["Control+End", "ArrowLeft", "Shift+Control+Home"],
      ["Control+Home", "Shift+ArrowDown", "Shift+ArrowDown"],
    ]) {
      await pasteOverAll(page, PYTHON);
      await press(page, ...selection);
      await paste(page, TIES.trimEnd());
      assert.deepEqual((await earlierIn(page))[0], [PYTHON, "Python"]);
    }
  },
);

scenarioWithNoRuntime("small edits put nothing in Earlier code", async (page) => {
  await pasteOverAll(page, TIES);
  await press(page, "ArrowUp", "Shift+End");
  await paste(page, "console.log(0)");
  await press(page, "Control+Backspace", "Shift+Control+k", "Control+a", "Tab", "Shift+Tab");
  assert.deepEqual(await earlierIn(page), []);
});

scenarioWithNoRuntime(
  "code keeps its language when I choose the next one's first",
  async (page) => {
    await pasteOverAll(page, PYTHON);
    await page.selectOption("#source-language", "JavaScript");
    await pasteOverAll(page, TIES);
    await page.selectOption("#source-language", "Java");
    await page.click("#template");
    assert.deepEqual(await earlierIn(page), [
      [TIES, "JavaScript"],
      [PYTHON, "Python"],
    ]);
  },
);

scenarioWithNoRuntime("a huge paste pushes no solution out of Earlier code", async (page) => {
  const huge = (digit) => `${digit.repeat(99)}\n`.repeat(11_000);
  for (const text of [PYTHON, huge("1"), huge("2"), TIES]) await pasteOverAll(page, text);
  const lengths = (await earlierIn(page)).map(([source]) => source.length);
  assert.deepEqual(lengths, [huge("2").length, PYTHON.length]);
});

scenarioWithNoRuntime("nor do many small ones", async (page) => {
  for (const text of [PYTHON, TIES]) await pasteOverAll(page, text);
  for (let count = 0; count < 52; count++) {
    await press(page, "Control+Home", "Shift+ArrowDown", "Shift+ArrowDown");
    await paste(page, `// ${count}\n// more\n`);
  }
  const earlier = await earlierIn(page);
  assert.deepEqual([earlier.length, earlier.at(-1)[0]], [50, PYTHON]);
});

scenarioWithNoRuntime("a zip does not take the place of the code", async (page) => {
  await pasteOverAll(page, TIES);
  await page.setInputFiles("#solution-file", fileOf("work.zip", "PK\x03\x04\x14\0\0\0"));
  await page.waitForSelector("#report >> text=unpack it first");
  assert.equal(await textOnScreen(page), TIES);
});

scenario("the deals that I typed survive a run on the failing one, and a reload", async (page) => {
  await pasteOverAll(page, TIES);
  await verdictOf(page);
  const deals = ["2\n9 9\n8 1", "[7], [3]"];
  for (const deal of deals) {
    await page.press("#own-deal", "Control+a");
    await page.keyboard.type(deal);
    for (let count = 0; count < 2; count++) {
      await openTab(page, "result");
      await page.click("#run-failing");
      await page.waitForSelector("#own-run[data-verdict]");
    }
    assert.equal(await page.inputValue("#own-deal"), "[1], [1]");
  }
  await reload(page);
  const buttons = page.locator("#set-aside button");
  assert.deepEqual(await buttons.allTextContents(), ["[7], [3]", "2 / 9 9 / 8 1"]);
  for (const deal of deals) {
    await buttons.last().dblclick();
    assert.equal(await page.inputValue("#own-deal"), deal);
  }
});

scenario(
  "a double click or a held key starts or stops once, and a script does both",
  async (page) => {
    await page.route("**/runtimes/*", () => {}); // so that no run ends
    const assertOnce = async (start, stop) => {
      await page.dblclick(start);
      assert.equal(await page.isVisible(stop), true);
      await page.dblclick(stop);
      assert.equal(await page.isVisible(start), true);
      await page.focus(start);
      for (let count = 0; count < 2; count++) await page.keyboard.down("Enter");
      await page.keyboard.up("Enter");
      assert.equal(await page.isVisible(stop), true);
      await page.click(stop);
      await page.evaluate(
        (ids) => ids.forEach((id) => document.querySelector(id).click()),
        [start, stop],
      );
      assert.equal(await page.isVisible(start), true);
    };
    await pasteOverAll(page, TIES);
    await assertOnce("#run-check", "#stop-check");
    await assertOnce("#run-deal", "#stop-deal");
    await page.setInputFiles("#solution-file", [fileOf("a.js", TIES), fileOf("b.js", TIES)]);
    await assertOnce("#run-check", "#stop-check");
  },
);

scenarioWithNoRuntime(
  "blocked storage is told, and the page asks before it is left",
  async (page) => {
    await page.addInitScript(() => {
      const get = () => {
        throw new DOMException("refused", "SecurityError");
      };
      for (const name of ["localStorage", "sessionStorage"])
        Object.defineProperty(window, name, { get });
    });
    await reload(page);
    await page.click(".cm-content");
    assert.equal(await asksBeforeLeaving(page), false); // there is nothing to lose yet
    await pasteOverAll(page, TIES);
    assert.match(await page.innerText("#unkept"), /not being saved/);
    assert.equal(await asksBeforeLeaving(page), true);
    assert.equal(await textOnScreen(page), TIES);
  },
);

scenarioWithNoRuntime(
  "full storage is told until there is room, and costs no earlier code",
  async (page) => {
    for (const text of [PYTHON.repeat(3), "let a;"]) await pasteOverAll(page, text);
    await fillStorage(page, "localStorage");
    await pasteOverAll(page, TIES);
    assert.equal(await page.isVisible("#unkept"), true);
    assert.deepEqual(await earlierIn(page), [[PYTHON.repeat(3), "Python"]]);
    assert.equal(await asksBeforeLeaving(page), true);

    page.once("dialog", (dialog) => dialog.accept());
    await reload(page);
    assert.deepEqual([await textOnScreen(page), await page.isVisible("#unkept")], [TIES, true]);

    page.once("dialog", (dialog) => dialog.accept());
    await page.click("#earlier-count");
    await page.click("#forget-earlier");
    assert.equal(await page.isVisible("#unkept"), false);
    await assertOneText(page, TIES);
    assert.equal(await asksBeforeLeaving(page), false);
  },
);

scenarioWithNoRuntime(
  "replaced code that found no room is told, though the editor's did",
  async (page) => {
    await pasteOverAll(page, TIES);
    await fillStorage(page, "localStorage");
    await pasteOverAll(page, "let a;");
    assert.equal(await page.isVisible("#unkept"), true);
    assert.equal(await asksBeforeLeaving(page), true);
  },
);

scenarioWithNoRuntime(
  "a reload brings no older text when only the tab's storage is full",
  async (page) => {
    await openFile(page, "a.js", "let a;");
    await fillStorage(page, "sessionStorage");
    await pasteOverAll(page, TIES);
    await reload(page);
    assert.equal(await textOnScreen(page), TIES);
  },
);
