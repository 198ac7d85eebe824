// A class in the page, from a folder on disk to the files that a teacher saves.
import assert from "node:assert/strict";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import { strFromU8, unzipSync } from "fflate";
import { launch, limitChecks, root, settled, site, withoutRuntimes } from "./browser.mjs";

const read = (path) => fs.readFileSync(root + path, "utf8");
const RIGHT = read("examples/solutions/two-piles/10835.js");
const WRONG = RIGHT.replace("right[j] < ", "right[j] <= ");
const ENDLESS = "for (;;);";

const scratch = fs.mkdtempSync(join(tmpdir(), "cardgame-class-"));
const browser = await launch();
after(() => (fs.rmSync(scratch, { recursive: true }), browser.close()));

async function open() {
  const page = await browser.newPage({ locale: "en-US" });
  await page.goto(`${site}#game=10835&view=check`);
  await settled(page);
  return page;
}

function scenario(title, steps) {
  test(title, async () => {
    const page = await open();
    await steps(page).finally(() => page.close());
  });
}

let compiling;
/** These share a page, since its compiler takes seconds to warm. Each drops the class before it. */
function scenarioThatCompiles(title, steps) {
  test(title, async () => {
    const page = await (compiling ??= open());
    await page.evaluate(() => void (window.confirm = () => true));
    await steps(page);
  });
}

function folderOf(name, files) {
  for (const [path, text] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(scratch, name, path)), { recursive: true });
    fs.writeFileSync(join(scratch, name, path), text);
  }
  return join(scratch, name);
}

/** As a script may: the files and the press in one go. */
function giveAndCheck(page, files) {
  return page.locator("#solution-file").evaluate((box, given) => {
    const chosen = new DataTransfer();
    for (const [name, text, times = 1] of given)
      chosen.items.add(new File([text.repeat(times)], name));
    box.files = chosen.files;
    box.dispatchEvent(new Event("change"));
    document.querySelector("#run-check").click();
  }, files);
}

const ending = (page) => page.locator("#class[data-done]").getAttribute("data-done");
const rowOf = (page, name) => page.locator(`#class [data-student="${name}"]`);
const marksOf = (page) =>
  page
    .locator("#class [data-student]")
    .evaluateAll((rows) => rows.map(({ dataset: row }) => [row.student, row.verdict, row.score]));

async function saved(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(button)]);
  return fs.readFileSync(await download.path());
}

const overflows = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll("html, pre, ol, .scroll")].some(
      (box) => box.scrollWidth > box.clientWidth,
    ),
  );

scenario("a folder gives each student one mark, and pages to hand back", async (page) => {
  const folder = folderOf("class", {
    "=<img src=x>/main.js": `${WRONG}// </ol><script>${"long ".repeat(60)}`,
    "a/draft.js": WRONG,
    "a/src/main.js.txt": RIGHT,
    "a/node_modules/x.js": WRONG,
    "b/main.js": WRONG,
    "b/main.kt": "fun main() {}",
    "c/work.zip": "",
    "d.hwp": "",
    "README.md": "",
    [`${"가나다".normalize("NFD")}.js`]: "throw 1;",
  });
  await page.fill(".cm-content", "my own");
  await page.setInputFiles("#solution-folder", folder);
  await page.click("#run-check");
  assert.equal(await ending(page), "done");
  const marks = [
    ["=<img src=x>", "WA", "0"],
    ["a", "AC", "100"],
    ["b", "unjudged", ""],
    ["c", "unjudged", ""],
    ["d.hwp", "unjudged", ""],
    ["가나다.js", "RE", "0"],
  ];
  assert.deepEqual(await marksOf(page), marks);
  assert.match(await page.innerText("#class"), /1 of 6 passed.*README.*best of 2.*Kotlin.*unpack/s);

  await rowOf(page, "=<img src=x>").click();
  await page.click("#class .cause summary");
  const opened = await page.innerText("#class .student");
  assert.match(opened, /wrong answer.*Equal cards score.*<\/ol><script>/s);
  assert.doesNotMatch(await page.innerText("#class"), /ties-score/);
  await page.click("#language");
  assert.match(await page.innerText("#class"), /6명 중 1명이 통과.*틀렸습니다/s);
  await page.click("#language");
  await page.setViewportSize({ width: 375, height: 700 });
  assert.equal(await overflows(page), false);

  const csv = String(await saved(page, "#save-marks"));
  assert.match(csv, /^\uFEFFsolution,verdict,.*,score,saved,student,counts,doubt\r\n/);
  assert.match(csv, /,0,,'=<img src=x>,true,\r\n/);
  assert.match(csv, /b\/main\.kt,,,.*Kotlin cannot run.*,,,b,true,\r\n/);

  await page.selectOption("#feedback-reveal", "fix");
  const files = unzipSync(await saved(page, "#save-feedback"));
  assert.equal(Object.keys(files).length, marks.length + 2);
  assert.equal(String(Buffer.from(files["marks.csv"])), csv);
  assert.match(strFromU8(files["a.html"]), /main\.js\.txt was checked as main\.js/);
  assert.match(strFromU8(files["가나다.js.html"]), /throw 1;/);

  const back = folderOf("class/back", files);
  await page.setInputFiles("#solution-folder", folder);
  await settled(page);
  assert.equal((await marksOf(page)).length, marks.length);
  await page.click("#view-check");
  assert.equal(await page.innerText(".cm-content"), "my own");

  await page.goto(`file://${back}/index.html`);
  assert.equal(await overflows(page), false);
  await page.click("text==<img src=x>");
  await page.click("text=Show the cause");
  assert.equal(await page.isVisible("text=Equal cards score"), true);
  assert.equal(await page.isVisible("text=To mend it >> nth=-1"), false);
  assert.equal(await overflows(page), false);
  await page.emulateMedia({ media: "print" });
  assert.match(await page.innerText("body"), /To mend it/);
});

scenario("what is done survives a Stop, and an endless solution stops no other", async (page) => {
  await giveAndCheck(page, [
    ["a.js", WRONG],
    ["b.js", ENDLESS],
    ["c.js", WRONG],
  ]);
  await page.waitForSelector('[data-student="a.js"][data-verdict]');
  await page.click("#stop-check");
  assert.equal(await ending(page), "stopped");
  assert.deepEqual(await marksOf(page), [
    ["a.js", "WA", "0"],
    ["b.js", "unjudged", ""],
    ["c.js", "unjudged", ""],
  ]);
  assert.match(
    String(await saved(page, "#save-marks")),
    /c\.js,,.*not been checked.*,,,c\.js,true/,
  );

  await limitChecks(page, { seconds: 1 }); // not before, or the Stop could come too late
  await page.click("#run-check");
  assert.equal(await rowOf(page, "a.js").getAttribute("data-verdict"), "WA");
  assert.equal(await ending(page), "done");
  assert.equal((await marksOf(page)).join(" "), "a.js,WA,0 b.js,TLE,0 c.js,WA,0");
});

async function drop(page, files) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", { type, x: 200, y: 60, data });
}

/** Gives the question that `action` brings up. */
async function answering(page, answer, action) {
  const asked = page.waitForEvent("dialog").then(async (dialog) => {
    await dialog[answer]();
    return dialog.message();
  });
  await action();
  return asked;
}

async function checked(page) {
  await settled(page);
  await page.click("#run-check");
  assert.equal(await ending(page), "done");
  return (await marksOf(page)).join(" ");
}

scenario("a dropped folder is a class, with its odd names and empty folders", async (page) => {
  const folder = folderOf("dropped", {
    "a/ main.js": WRONG,
    "Kim Jr./main.js": WRONG,
    "최종~/main.js": WRONG,
  });
  fs.mkdirSync(join(folder, "c"));
  const several = () => drop(page, [join(folder, "a"), join(folder, "c")]);
  assert.match(await answering(page, "accept", several), /cannot list every file/);
  assert.equal(await page.isVisible("#class"), false);
  await drop(page, [folder]);
  await page.waitForSelector("#class");
  assert.equal(await checked(page), "Kim Jr.,WA,0 a,WA,0 c,unjudged, 최종~,WA,0");
});

scenario("a file whose runtime did not load is tried again", async (page) => {
  await withoutRuntimes(page, "javascript");
  await page.reload(); // a page on disk heeds a route only from its start
  await settled(page);
  await page.setInputFiles("#solution-folder", folderOf("offline", { "a.py": "(", "b.js": WRONG }));
  assert.equal(await checked(page), "a.py,unjudged, b.js,WA,0");
  await page.context().unrouteAll();
  assert.equal(await checked(page), "a.py,CE,0 b.js,WA,0");
  assert.match(await page.innerText("#class"), /other marks are from before/);
});

scenario("late work that cannot be judged leaves the earlier mark", async (page) => {
  page.on("dialog", (dialog) => dialog.accept());
  await page.setInputFiles("#solution-folder", folderOf("early", { "a/x.js": "(", "b/x.js": "(" }));
  await checked(page);
  await page.setInputFiles("#late-folder", folderOf("kotlin", { "a/Main.kt": "fun main() {}" }));
  assert.equal(await checked(page), "a,CE,0 b,CE,0");
  assert.match(await rowOf(page, "a").innerText(), /earlier mark/);
  assert.match(String(await saved(page, "#save-marks")), /a\/x\.js,CE.*earlier mark/);
});

scenario("a source of very many lines is drawn in part", async (page) => {
  const files = { "a.js": "(" + ";\n".repeat(100_000), "b.js": "(" };
  await page.setInputFiles("#solution-folder", folderOf("long", files));
  await checked(page);
  await page.click('[data-student="a.js"] button');
  assert.ok((await page.innerText("#class .sources")).length < 10_000);
});

scenario("late work is added, and nothing unsaved is dropped unasked", async (page) => {
  const folder = folderOf("monday", { "a/main.js": WRONG, "b/main.js": "throw 1;" });
  await page.setInputFiles("#solution-folder", folder);
  assert.equal(await checked(page), "a,WA,0 b,RE,0");

  folderOf("monday", { "b/main.js": WRONG, "ab/main.js": "(" });
  assert.equal(await checked(page), "a,WA,0 b,RE,0");
  assert.match(await page.innerText("#class"), /Nothing was checked/);
  const add = () => page.setInputFiles("#late-folder", folder);
  assert.match(await answering(page, "dismiss", add), /already: b\n/);
  assert.equal(await checked(page), "a,WA,0 b,RE,0");
  await answering(page, "accept", add);
  await settled(page);
  assert.equal((await marksOf(page)).join(" "), "a,WA,0 ab,, b,,");
  assert.equal(await checked(page), "a,WA,0 ab,CE,0 b,WA,0");
  assert.match(await page.innerText("#class"), /Added: ab\nReplaced: b\n.*were: 1/);

  await page.setInputFiles("#late-folder", folderOf("c", { "main.js": WRONG }));
  const marks = "a,WA,0 ab,CE,0 b,WA,0 c,WA,0";
  assert.equal(await checked(page), marks);
  await page.setInputFiles("#late-folder", folderOf("nobody", { "README.md": "" }));
  await page.waitForSelector("#class-refusal >> text=no solution");

  await saved(page, "#save-marks");
  const another = () => page.setInputFiles("#solution-folder", folder);
  assert.match(await answering(page, "dismiss", another), /not saved/);
  await page.selectOption("#judge", "42896");
  assert.match(await answering(page, "dismiss", () => page.click("#run-check")), /not saved/);
  assert.equal((await marksOf(page)).join(" "), marks);
  assert.equal(Object.keys(unzipSync(await saved(page, "#save-feedback"))).length, 6);
  assert.equal(await checked(page), marks);
  assert.match(await page.innerText("#class-title"), /42896/);
});

scenarioThatCompiles("programs in several files are built together", async (page) => {
  const folder = join(scratch, "several");
  fs.cpSync(`${root}tests/programs/several`, folder, { recursive: true });
  fs.rmSync(join(folder, "units/src/game_old.cpp"));
  await page.setInputFiles("#solution-folder", folder);
  assert.equal(
    await checked(page),
    "header,AC,100 java,AC,100 python,WA,0 script,WA,0 units,AC,100",
  );
  await rowOf(page, "java").click();
  assert.match(await page.innerText("#class .student"), /class App.*Game\.java.*class Game/s);
});

scenarioThatCompiles(
  "a file with no verdict keeps its deal, its line and its mistake",
  async (page) => {
    const right = read("examples/solutions/two-piles/10835.c");
    const file = { "a/main.c": right.replace("[2001][2001]", "[2000][2000]") };
    await page.setInputFiles("#solution-folder", folderOf("stray", file));
    assert.equal(await checked(page), "a,unjudged,");
    assert.equal(await rowOf(page, "a").getAttribute("data-mistakes"), "out-of-bounds");
    await rowOf(page, "a").click();
    assert.match(await page.innerText("#class .student"), /Not judged.*smallest failing deal/s);
    assert.equal(await page.locator("#class .faulty").count(), 1);
  },
);

scenario("a class past the limits is refused, but not for one large file", async (page) => {
  const many = (count, ...rest) => Array.from({ length: count }, (_, at) => [`${at}.js`, ...rest]);
  for (const [files, reason] of [
    [many(20_001, ""), /more than 20000 files/],
    [many(2001, ""), /more than 2000 solutions/],
    [many(33, " ", 2 ** 20), /more than 32 MiB/],
  ]) {
    await giveAndCheck(page, files);
    assert.equal(await ending(page), "refused");
    assert.match(await page.innerText("#class"), reason);
    assert.deepEqual(await marksOf(page), []);
  }
  await giveAndCheck(page, [...many(1, " ", 2 ** 20 + 1), ["0.js", WRONG]]);
  assert.equal(await ending(page), "done");
  assert.equal((await marksOf(page)).join(" "), "(2) 0.js,WA,0 0.js,unjudged,");
});
