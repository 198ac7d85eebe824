// What the walk may do. To add an action, add an entry to ACTIONS:
//   needs    what must be visible for it
//   weight   how often it is picked, among those that can be
//   act      is given the walker and a source of choices. It ends with nothing under way
//   effect   "edits" the text, or "replaces" it, which is then owed. Otherwise the text must stay
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { root, settled } from "../browser.mjs";
import * as editing from "../editing.mjs";
import { eventually } from "./rules.mjs";

const { aroundSelection, fileOf, kept, paste, press, selectAll, textOnScreen } = editing;
const read = (path) => readFileSync(root + path, "utf8");
const TIES = read("tests/programs/traced/ties.js");
const CRASHES = `const cards = require("fs").readFileSync(0, "utf8").split(/\\s+/);
let sum = 0; // 합계
for (const card of cards) sum += Number(card);
console.log(sum.missing.more);
`;
const SOURCES = [
  { name: "ties.js", language: "JavaScript", text: TIES },
  { name: "crashes.js", language: "JavaScript", text: CRASHES },
  { name: "short.js", language: "JavaScript", text: "const n = 0;\nconsole.log(n);" },
  { name: "a.py", language: "Python", text: read("tests/programs/edited/retype-line-10.py") },
];
/** What a student may hand in, by its verdict. */
const WORK = { CE: "console.log(1 +)", RE: "throw 1;" };

const EDITOR = ".cm-content";
const MOVES = ["Home", "End", "ArrowUp", "ArrowDown", "ArrowLeft", "Control+ArrowRight"];
const SELECTIONS = [
  [],
  [],
  ["End", "Shift+Home"],
  ["Shift+ArrowDown", "Shift+ArrowDown"],
  ["Shift+Control+End"],
  ["Shift+Control+Home"],
  ["Control+a"],
];
/** The editor draws only the lines near its window, and the rules read what is drawn. */
const MOST_LINES = 30;
/** An edit may make a loop endless, and to time it out takes long. */
const MOST_WAITED_MS = 15_000;

const withoutBlanks = (text) => text.replace(/\s/g, "");
const expectText = (page, text) =>
  eventually(async () => assert.equal(await textOnScreen(page), text));

async function select({ page, text }, random) {
  const lines = text.split("\n").length;
  if (lines > MOST_LINES) return selectAll(page);
  await page
    .locator(".cm-line")
    .nth(random.below(lines))
    .click({ position: { x: 8 + random.below(200), y: 8 } });
  await press(page, random.pick(MOVES), ...random.pick(SELECTIONS));
}

/** `enter` gives what it has entered. That must take the selection's place, blanks aside. */
async function overSelection(walker, random, enter) {
  await select(walker, random);
  const [before, after] = await aroundSelection(walker.page);
  const expected = withoutBlanks(before + (await enter(walker.page)) + after);
  await eventually(async () =>
    assert.equal(withoutBlanks(await textOnScreen(walker.page)), expected),
  );
  if (withoutBlanks(before + after) === "") owe(walker);
}

export function owe(walker) {
  const { language } = SOURCES.find(({ text }) => text === walker.text) ?? {};
  if (walker.isWorthKeeping(walker.text)) walker.owed.set(walker.text, language);
}

async function untilEnded(page, stop) {
  const ended = page.waitForSelector(stop, { state: "hidden", timeout: MOST_WAITED_MS });
  return ended.then(
    () => true,
    () => pressStop(page, stop),
  );
}

/** As a script does: the run may end first, and a pointer would then wait for the button in vain. */
async function pressStop(page, stop) {
  await page.locator(stop).evaluate((button) => button.click());
  return false;
}

async function assertRan({ page, text }, outcome, stop) {
  if (SOURCES.some((one) => one.text === text))
    await page.waitForSelector(stop, { state: "hidden" });
  else if (!(await untilEnded(page, stop))) return;
  const { verdict, checked, words } = await page.locator(outcome).evaluate((box) => ({
    verdict: box.dataset.verdict,
    checked: window.lastChecked[box.id],
    words: box.textContent,
  }));
  assert.doesNotMatch(words, /^(Stopped|중지)/);
  if (verdict && verdict !== "unjudged") assert.equal(checked, text, "another text was run");
}

const clickOnceOrTwice = (page, selector, random) =>
  page.click(selector, { clickCount: 1 + random.below(2) });
const clicking = (needs, weight) => ({ needs, weight, act: ({ page }) => page.click(needs) });
const edit = (weight, act) => ({ needs: EDITOR, weight, effect: "edits", act });
const replace = (weight, act, needs = EDITOR) => ({ needs, weight, effect: "replaces", act });

const EDITS = {
  type: edit(6, (walker, random) => {
    const typed = random.pick(["x", " ", "// note", "let k = [1];\n", "}\n"]);
    return overSelection(walker, random, (page) => page.keyboard.type(typed).then(() => typed));
  }),
  "compose Hangul": edit(4, (walker, random) =>
    overSelection(walker, random, editing.composeHangul),
  ),
  "paste a piece": edit(2, (walker, random) => {
    const piece = random.pick(["0", "// 하나\r\n// 둘 🂡\r\n", "\tconsole.log(1);\n"]);
    return overSelection(walker, random, (page) => paste(page, piece).then(() => piece));
  }),
  delete: edit(4, async (walker, random) => {
    await select(walker, random);
    const keys = ["Backspace", "Delete", "Control+Backspace", "Control+x", "Shift+Control+k"];
    await press(walker.page, random.pick(keys));
  }),
  "undo or redo": edit(5, async ({ page }, random) => {
    for (let count = random.below(3); count >= 0; count--)
      await page.press(EDITOR, random.pick(["Control+z", "Control+z", "Control+y"]));
  }),
  "type, undo, redo and delete": {
    needs: EDITOR,
    weight: 1,
    async act({ page }) {
      await page.press(EDITOR, "Control+Home");
      await press(page, "Control+End", "x", "Control+z", "Control+y", "Backspace");
    },
  },
  "paste over all": replace(5, async ({ page }, random) => {
    const { text } = random.pick(SOURCES);
    await selectAll(page);
    await paste(page, text);
    await expectText(page, text);
  }),
  "paste over all but the end": replace(2, async ({ page }, random) => {
    await page.press(EDITOR, "Control+End");
    await press(page, "ArrowLeft", "Shift+Control+Home");
    await paste(page, random.pick(SOURCES).text.trimEnd());
  }),
  "open a file": replace(
    5,
    async ({ page }, random) => {
      const { name, text } = random.pick(SOURCES);
      await editing.openFile(page, name, text.replaceAll("\n", random.pick(["\n", "\r\n"])));
      await expectText(page, text);
    },
    "#choose-file",
  ),
  template: replace(1, async (walker, random) => {
    await clickOnceOrTwice(walker.page, "#template", random);
    walker.templates.add(await textOnScreen(walker.page));
  }),
  restore: replace(
    3,
    async ({ page }, random) => {
      const { earlier } = await kept(page);
      const index = random.below(earlier.length);
      await page.click("#earlier-count");
      await clickOnceOrTwice(page, `#earlier li >> nth=${index} >> button`, random);
      await expectText(page, earlier[index].source);
      assert.equal(await page.inputValue("#source-language"), earlier[index].language);
      if (await page.isVisible("#earlier-count")) await page.click("#earlier-count");
      else await page.locator("#earlier").evaluate((fold) => (fold.open = false));
    },
    "#earlier-count",
  ),
};

const RUNS = {
  check: {
    needs: EDITOR,
    weight: 4,
    async act(walker, random) {
      if (random.below(3) === 0) await walker.page.press(EDITOR, "Control+Enter");
      else await clickOnceOrTwice(walker.page, "#run-check", random);
      await assertRan(walker, "#report", "#stop-check");
    },
  },
  "check and stop": {
    needs: EDITOR,
    weight: 1,
    async act({ page }) {
      await page.click("#run-check");
      await pressStop(page, "#stop-check");
    },
  },
  "type during a run": edit(1, async (walker, random) => {
    await walker.page.click("#run-deal");
    await EDITS.type.act(walker, random);
    await untilEnded(walker.page, "#stop-deal");
  }),
  "run my deal": {
    needs: "#run-deal",
    weight: 6,
    async act(walker, random) {
      await clickOnceOrTwice(walker.page, "#run-deal", random);
      await assertRan(walker, "#own-run", "#stop-deal");
    },
  },
  "type a deal, and run the failing one": {
    needs: "#run-failing",
    weight: 3,
    async act(walker, random) {
      const { page } = walker;
      const deal = `[${2 + random.below(90)}, 3], [2, 1]`;
      await page.press("#own-deal", "Control+a");
      await page.keyboard.type(deal);
      await page.click("#run-failing");
      await assertRan(walker, "#own-run", "#stop-deal");
      await page.locator("#own").getByRole("button", { name: deal }).click();
      assert.equal(await page.inputValue("#own-deal"), deal);
    },
  },
  "open or close the cause": clicking("#report .cause summary", 5),
};

const STEPS = {
  "open the steps": clicking("#side:has(#trace[data-steps]) #tab-steps[aria-selected=false]", 16),
  "last step": clicking("#trace-last:not([aria-disabled=true])", 10),
  step: {
    needs: "#trace-next",
    weight: 6,
    async act({ page }, random) {
      await page.focus("#trace-next");
      for (let count = random.below(6); count >= 0; count--)
        await press(page, random.pick(["Enter", "ArrowRight", "ArrowLeft", "Home", "End"]));
    },
  },
  "click a cell": clicking("#trace-state .cell", 2),
};

const verdictsIn = (page) =>
  page
    .locator("#class [data-verdict]:not([data-verdict=unjudged])") // as those left by a Stop are
    .evaluateAll((rows) =>
      Object.fromEntries(rows.map(({ dataset }) => [dataset.student, dataset.verdict])),
    );

const handIn = (page, box, verdicts) =>
  page.setInputFiles(
    box,
    Object.entries(verdicts).map(([name, verdict]) => fileOf(name, WORK[verdict])),
  );

const CLASSES = {
  "open a class": {
    needs: "#choose-file",
    weight: 2,
    async act({ page, classes }) {
      classes.set(page, { "a.js": "CE", "b.js": "RE" });
      await handIn(page, "#solution-file", classes.get(page));
    },
  },
  "add late work": {
    needs: "#class-late",
    weight: 8,
    async act({ page, classes }, random) {
      const [name, verdict] = [`${random.pick([..."abcd"])}.js`, random.pick(Object.keys(WORK))];
      const marked = await verdictsIn(page);
      if (marked[name] !== verdict) delete marked[name];
      classes.get(page)[name] = verdict;
      await handIn(page, "#late-file", { [name]: verdict });
      await settled(page);
      await page.waitForSelector(`#class [data-student="${name}"]`);
      assert.deepEqual(await verdictsIn(page), marked);
    },
  },
  "check the class": {
    needs: "#class:not([data-done=done]) #class-table",
    weight: 12,
    async act({ page, classes }, random) {
      await clickOnceOrTwice(page, "#run-check", random);
      await page.waitForSelector("#stop-check", { state: "hidden" });
      assert.equal(await page.getAttribute("#class", "data-done"), "done");
      assert.deepEqual(await verdictsIn(page), classes.get(page));
    },
  },
  "check the class, and stop": {
    needs: "#class:not([data-done=done]) #class-table",
    weight: 3,
    act: RUNS["check and stop"].act,
  },
  "open a student": clicking("#class [data-verdict] button", 6),
  "back to the editor": clicking("#view-check[aria-pressed=false]", 8),
  "back to the class": clicking("#view-class[aria-pressed=false]", 1),
};

const choosing = (needs, weight, options) => ({
  needs,
  weight,
  act: ({ page }, random) => page.selectOption(needs, random.pick(options)),
});

const SWITCHES = {
  "choose a language": choosing("#source-language", 1, ["JavaScript", "JavaScript", "C++"]),
  "choose a judge": choosing("#judge", 1, ["10835", "10835", "42896"]),
  "choose a tab": {
    needs: "#tabs",
    weight: 3,
    async act({ page }, random) {
      await page.press(
        "#tabs [aria-selected=true]",
        random.pick(["ArrowLeft", "ArrowRight", "Home"]),
      );
    },
  },
  "English or Korean": clicking("#language", 1),
  "look at the solver": {
    needs: "#view-solve",
    weight: 1,
    async act({ page }) {
      await page.click("#view-solve");
      await settled(page);
      await page.click("#view-check");
    },
  },
  reload: { needs: "#app", weight: 2, act: ({ page }) => editing.reload(page) },
  "other tab": {
    needs: "#app",
    weight: 2,
    effect: "edits",
    async act(walker) {
      if (walker.tabs.length === 1) return walker.openTab();
      walker.page = walker.tabs.find((tab) => tab !== walker.page);
      await walker.page.bringToFront();
    },
  },
};

export const ACTIONS = { ...EDITS, ...RUNS, ...STEPS, ...CLASSES, ...SWITCHES };
