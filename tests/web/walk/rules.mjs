// What must hold after every action.
import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { assertNoPageErrors } from "../browser.mjs";
import { kept, textOnScreen } from "../editing.mjs";

const MOST_EARLIER = 50;
const MOST_TRIES = 100;

const shownIn = (page) =>
  page.evaluate(() => ({
    earlier: document.querySelectorAll("#earlier li").length,
    marks: document.querySelectorAll("#editor :is(.faulty, .running)").length,
    results: [...document.querySelectorAll("#report, #own-run")]
      .filter(({ dataset }) => (dataset.verdict ?? "unjudged") !== "unjudged")
      .map(({ id, dataset }) => ({
        checked: window.lastChecked[id],
        isCalledOld: /source/.test(dataset.changed),
      })),
  }));

function assertKept(walker, { inTab, inBrowser, earlier }) {
  const { text } = walker;
  assert.equal(inTab ?? inBrowser, text, "a reload would give another text");
  if (walker.tabs.length === 1) assert.equal(inBrowser, text, "a new tab would get another text");
  else if (walker.isWorthKeeping(text))
    assert.ok(
      inBrowser === text || earlier.some(({ source }) => source === text),
      "closing this tab would lose its text",
    );
}

function assertChecked({ text }, { results, marks }) {
  for (const { checked, isCalledOld } of results)
    assert.equal(isCalledOld, checked !== text, `a result is of this text:\n${checked}`);
  const isChecked = results.some(({ checked }) => checked === text);
  assert.ok(marks === 0 || isChecked, "a line is marked in a text that was not run");
}

function assertReplacedCodeIsThere({ owed, text }, { earlier }, shown) {
  assert.equal(shown.earlier, earlier.length, "Earlier code does not list what is kept");
  const sources = new Set(earlier.map(({ source }) => source));
  assert.equal(sources.size, earlier.length, "Earlier code has a source twice");
  for (const [source, language] of owed) {
    const found = earlier.find((one) => one.source === source);
    if (source === text || (!found && earlier.length >= MOST_EARLIER)) owed.delete(source);
    else assert.ok(found, `Earlier code lacks:\n${source}`);
    if (found && language) assert.equal(found.language, language, `the language of:\n${source}`);
  }
}

async function assertRulesNow(walker) {
  const { page } = walker;
  const [text, stored, shown] = await Promise.all([textOnScreen(page), kept(page), shownIn(page)]);
  walker.text = text;
  assertKept(walker, stored);
  assertChecked(walker, shown);
  assertReplacedCodeIsThere(walker, stored, shown);
}

/** The editor hears of a key, and a tab of another's write, a moment later. */
export async function eventually(assertion) {
  for (let tries = 1; ; tries++) {
    assertNoPageErrors();
    try {
      return await assertion();
    } catch (fault) {
      if (tries === MOST_TRIES) throw fault;
      await setTimeout(20);
    }
  }
}

export const assertRules = (walker) => eventually(() => assertRulesNow(walker));
