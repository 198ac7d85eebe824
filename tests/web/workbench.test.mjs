// The page as a workbench: its tabs, what fits a laptop, what a reload keeps, and what stays hidden.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { checkInPage, launch, openTab, root, settled, site, withoutRuntimes } from "./browser.mjs";
import { fileOf, kept, openFile, reload, textOnScreen } from "./editing.mjs";

const TIES = readFileSync(`${root}tests/programs/traced/ties.js`, "utf8");
const ONE_ROUND = "function solution(coin, cards) {\n  const round = 1;\n  return round;\n}";

const browser = await launch();
after(() => browser.close());

function scenario(title, steps, runtime = "javascript") {
  test(title, async (t) => {
    const viewport = { width: 1366, height: 650 };
    const context = await browser.newContext({ locale: "en-US", viewport });
    t.after(() => context.close());
    const page = await context.newPage();
    await withoutRuntimes(page, runtime);
    await page.goto(`${site}#game=10835&view=check`);
    await settled(page);
    await steps(page);
  });
}

const openOne = (page) =>
  page.evaluate(() => {
    const tab = document.querySelector("[role=tab][aria-selected=true]");
    const open = document.querySelectorAll("[role=tabpanel]:not([inert])");
    return open.length === 1 && open[0].id === tab.getAttribute("aria-controls") && tab.id;
  });

/** Nothing hides the top or the bottom of any of them, and so none needs scrolling to. */
async function assertInView(page, ...selectors) {
  for (const selector of selectors) {
    const seen = await page.locator(selector).evaluateAll((nodes) =>
      nodes.map((node) => {
        const { left, width, top, bottom } = node.getBoundingClientRect();
        const isAt = (y) => node.contains(document.elementFromPoint(left + width / 2, y));
        return isAt(top + 2) && isAt(bottom - 2);
      }),
    );
    assert.ok(seen.length > 0 && seen.every(Boolean), `${selector}: ${seen}`);
  }
}

scenario(
  "a script needs no tab, though its tool waits for each element to be visible",
  async (page) => {
    const result = async (selector, name) =>
      (await page.waitForSelector(selector)).getAttribute(name);
    for (let count = 0; count < 2; count++) {
      await page.setInputFiles("#solution-file", fileOf("a.js", TIES));
      await page.click("#run-check");
      assert.equal(await result("#report[data-verdict]", "data-mistakes"), "ties-score");
      assert.equal(await openOne(page), "tab-result");
      assert.ok((await result("#trace[data-steps]", "data-steps")) > 5);
      await page.fill("#own-deal", "[4], [4]");
      await page.click("#run-deal");
      assert.equal(await result("#own-run[data-expected='0']", "data-actual"), "4");
      assert.equal(await openOne(page), "tab-input");
      assert.equal(await result("#report[data-verdict]", "data-verdict"), "WA");

      assert.equal(await page.isVisible("#choose-folder"), false);
      await page.setInputFiles("#solution-file", [fileOf("a.js", "("), fileOf("b.js", "(")]);
      if (count > 0) break;
      await page.click("#run-check");
      assert.equal(await result("#class[data-done]", "data-done"), "done");
      assert.equal(await page.getAttribute("#view-class", "aria-pressed"), "true");
      page.on("dialog", (dialog) => dialog.accept());
    }
  },
);

scenario(
  "the tabs follow the keys, and the problem's has the rules, limits and examples",
  async (page) => {
    assert.equal(await openOne(page), "tab-problem");
    assert.match(
      await page.innerText("#statement"),
      /three moves.*1 to 2000.*1 s and 256 MB.*31 for.*3\n3 2 5\n2 4 1\s+7/s,
    );
    await page.selectOption("#judge", "42896");
    assert.match(
      await page.innerText("#statement"),
      /solution\(left, right\).*\[3, 2, 5\], \[2, 4, 1\]\s+7/s,
    );
    assert.doesNotMatch(await page.innerText("#statement"), /Marks|first line/);
    await page.focus("#tab-problem");
    for (const [key, tab] of Object.entries({
      ArrowLeft: "input",
      Home: "problem",
      ArrowRight: "result",
      End: "input",
    })) {
      await page.keyboard.press(key);
      assert.equal(await openOne(page), `tab-${tab}`);
      assert.equal(await page.evaluate(() => document.activeElement.id), `tab-${tab}`);
    }
    await page.keyboard.press("Tab");
    assert.equal(await page.evaluate(() => document.activeElement.id), "panel-input");

    await page.click("#view-class");
    await page.click("#run-check");
    assert.match(await page.innerText("#class"), /nothing to check yet/);
    assert.equal(await page.isVisible("#stop-check"), false);
  },
);

scenario(
  "one button shows each problem's failure, and it fits a laptop in both languages",
  async (page) => {
    await openFile(page, "a.js", "let mine;");
    for (const game of ["10835", "42896", "258707", "own"]) {
      await page.evaluate((hash) => (location.hash = hash), `#game=${game}&view=check`);
      await settled(page);
      await openTab(page, "problem");
      await page.click(game === "own" ? "#problem-example" : "#try-wrong");
      const verdict = await page.getAttribute("#report[data-verdict]", "data-verdict");
      assert.equal(verdict, game === "own" ? "DIFF" : "WA");
      for (let count = 0; count < 2; count++) {
        await openTab(page, "result");
        await assertInView(
          page,
          "#report > section:first-of-type",
          "#report > .deal",
          "#report .answers",
        );
        await assertInView(page, "#editor", "#own-deal", "#run-check");
        await page.click("#see-trace");
        await page.keyboard.press("End");
        await page.locator("#trace-key").scrollIntoViewIfNeeded();
        await assertInView(page, "#trace-summary dd", "#trace-next");
        await page.click("#language");
      }
    }
    assert.deepEqual(await page.locator("#trace-summary dd").allTextContents(), [
      "[2, 3]",
      "2",
      "1",
    ]);
    assert.deepEqual(
      (await kept(page)).earlier.map(({ source }) => source),
      ["let mine;"],
    );
  },
  "python",
);

scenario("the hints keep their secrets until they are opened", async (page) => {
  await openFile(page, "a.js", TIES);
  await page.fill("#own-deal", "[4], [4]");
  await page.click("#run-deal");
  await page.click("#see-own-trace");
  await page.click("#trace-last");
  assert.equal(await page.locator("#editor .faulty").count(), 0);
  assert.equal(await page.isVisible("#trace-blamed"), false);
  await openTab(page, "input");
  await page.click("#own-run .cause summary");
  await page.waitForSelector("#editor .faulty");
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const [faulty, written] = await page.evaluate(() =>
      ["#editor .faulty", "#trace .written"].map((one) => {
        const { backgroundColor, textDecorationStyle } = getComputedStyle(
          document.querySelector(one),
        );
        return [backgroundColor, textDecorationStyle];
      }),
    );
    faulty.forEach((value, index) => assert.notEqual(value, written[index]));
  }

  await checkInPage(page, "258707", ["a.js", ONE_ROUND]);
  await page.click("#report .cause summary");
  await openTab(page, "steps");
  assert.match(await page.innerText("#trace"), /only once the fix is open/);
  assert.equal(await page.locator("#trace-state .table").count(), 0);
  await page.click("#trace-open-fix");
  assert.equal(await page.locator("#trace-state .table, #report .fix[open]").count(), 2);
});

scenario("a reload keeps the report, as that of its own code, game and build", async (page) => {
  const shown = () =>
    page.locator("#report").evaluate(({ dataset }) => [dataset.verdict, dataset.changed]);
  await checkInPage(page, "10835", ["a.js", TIES]);
  await page.click("#report .cause summary");
  await page.waitForSelector("#editor .faulty");
  const before = await page.innerText("#side");
  await reload(page);
  assert.equal(await page.innerText("#side"), before);
  assert.deepEqual([await openOne(page), await shown()], ["tab-result", ["WA", undefined]]);
  assert.equal(await page.locator("#editor .faulty").count(), 1);

  await page.click("#games button >> nth=1");
  await reload(page);
  assert.deepEqual([await openOne(page), await shown()], ["tab-problem", ["WA", "game"]]);
  assert.equal(await page.locator("#editor .faulty").count(), 0);
  assert.match(await page.innerText("#trace-use"), /changed the game/);
  await page.click("#games button >> nth=0");
  await page.press(".cm-content", "x");
  await reload(page);
  assert.deepEqual(await shown(), ["WA", "source"]);

  const html = readFileSync(new URL(site), "utf8").replace(
    /(name="build" content=")\w+/,
    "$1other",
  );
  await page.route(site, (route) => route.fulfill({ contentType: "text/html", body: html }));
  await reload(page);
  assert.deepEqual(await shown(), [undefined, undefined]);
});

scenario("a report that cannot be stored costs neither itself nor the source", async (page) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await reload(page);
  assert.equal((await checkInPage(page, "10835", ["a.js", TIES])).verdict, "WA");
  await reload(page);
  assert.equal(await page.getAttribute("#report", "data-verdict"), null);
  assert.equal(await textOnScreen(page), TIES);
});
