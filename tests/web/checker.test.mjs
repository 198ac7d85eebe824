// The checker as a visitor meets it, from a plain static host on loopback.
import assert from "node:assert/strict";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { after, test } from "node:test";
import {
  checkInPage,
  expectErrors,
  launch,
  limitChecks,
  root,
  settled,
  withoutRuntimes,
} from "./browser.mjs";
import { openFile, reload, textOnScreen } from "./editing.mjs";

const requests = [];
const server = createServer((request, response) => {
  requests.push(request.url);
  try {
    const bytes = readFileSync(`${root}build/web/site${request.url}`);
    response
      .setHeader("Content-Type", request.url.endsWith(".html") ? "text/html" : "text/javascript")
      .end(bytes);
  } catch {
    response.writeHead(404).end();
  }
});
server.on("upgrade", (request, socket) => (requests.push(request.url), socket.destroy()));
await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
const host = `http://127.0.0.1:${server.address().port}`;
const browser = await launch();
after(() => (server.close(), browser.close()));

function scenario(title, steps, options = {}) {
  test(title, async () => {
    const context = await browser.newContext({ locale: "en-US", ...options });
    const page = await context.newPage();
    requests.length = 0;
    await page.goto(`${host}/index.html`);
    await settled(page);
    await steps(page).finally(() => context.close());
  });
}

/** Over all that is there. Gives the language that the page then takes it for. */
function paste(page, text) {
  return page.evaluate((pasted) => {
    const editor = document.querySelector(".cm-content");
    editor.focus();
    editor.dispatchEvent(new KeyboardEvent("keydown", { key: "a", ctrlKey: true }));
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    editor.dispatchEvent(
      new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
    );
    return document.querySelector("#source-language").value;
  }, text);
}

const read = (path) => readFileSync(root + path, "utf8");
const RIGHT = read("examples/solutions/two-piles/10835.js");
const WRONG = RIGHT.replace("right[j] < ", "right[j] <= ");
const PYTHON = "n = int(input())\nprint(n)";

const languageOf = (page) => page.inputValue("#source-language");
const focusOf = (page) => page.evaluate(() => document.activeElement.id);
const finished = (page) => page.locator("#report[data-verdict]").getAttribute("data-verdict");

async function restore(page, source) {
  if (!(await page.isVisible("#earlier-list"))) await page.click("#earlier summary");
  await page.locator("#earlier li", { hasText: source }).getByRole("button").click();
  assert.equal(await textOnScreen(page), source);
}

async function ownAnswers(page) {
  const run = page.locator("#own-run[data-expected]");
  return [await run.getAttribute("data-expected"), await run.getAttribute("data-actual")];
}

scenario("the checker comes first, and solving a deal loads no runtime", async (page) => {
  assert.equal(await page.isVisible("#run-check"), true);
  await page.click("#view-solve");
  await settled(page);
  assert.equal(await page.textContent("#answer"), "7");
  assert.deepEqual(requests, ["/index.html"]);
  assert.ok(statSync(`${root}build/web/site/index.html`).size < 3_000_000);
});

scenario("a paste tells its language, and survives a reload", async (page) => {
  await withoutRuntimes(page);
  const examples = {
    "10835.c": "C",
    "10835.cpp": "C++",
    "10835.js": "JavaScript",
    "10835.py": "Python",
    "Main.java": "Java",
    "10835.kt": "Kotlin",
  };
  for (const [name, language] of Object.entries(examples)) {
    await paste(page, readFileSync(`${root}examples/solutions/two-piles/${name}`, "utf8"));
    assert.equal(await page.inputValue("#source-language"), language);
  }
  await page.reload();
  await page.click("#run-check");
  await page.waitForSelector("#report[data-verdict=unjudged]");
  assert.match(
    await page.textContent("#report"),
    /Kotlin cannot run in a browser.*cardgame check 10835/,
  );
});

scenario("each judge's template runs, and is wrong", async (page) => {
  await page.selectOption("#source-language", "JavaScript");
  await page.selectOption("#judge", "42896");
  await page.click("#template");
  await page.press(".cm-content", "Control+Enter");
  await page.waitForSelector("#report[data-verdict=WA]");
  assert.match(
    await page.textContent("#report"),
    /It gave 0 on every deal.*Judged as a \w+ function/s,
  );
});

scenario(
  "a report marks the line once its cause is opened, and leads to the deal and back",
  async (page) => {
    await checkInPage(page, "10835", `${root}tests/solutions/two-piles/RE/slip-line-2.js`);
    assert.equal(await page.locator(".faulty").count(), 0);
    assert.equal(await page.locator("#report .card").count(), 2);
    assert.equal(await page.locator("#report details[open]").count(), 0);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);
    await page.click("#report .cause summary");
    assert.match(await page.textContent(".faulty"), /left\.nothing/);
    for (const id of ["view-solve", "play", "view-check"]) await page.click(`#${id}`);
    assert.equal(await page.isVisible("#see-deal"), false);
    await page.click("#report .fix summary");
    await page.press("#see-deal", "Enter");
    await settled(page);
    assert.equal(await page.isVisible("#picture"), true);
    assert.equal(await page.inputValue("#deal"), "[1], [1]");
    assert.equal(await focusOf(page), "to-report");
    await page.keyboard.press("Enter");
    assert.equal(await focusOf(page), "see-deal");
    await page.click("#language");
    await page.getByText("런타임 에러").waitFor();
    assert.equal(await page.locator("#report details[open]").count(), 2);
    await page.press(".cm-content", "x");
    assert.equal(await page.locator(".faulty").count(), 0);
  },
  { viewport: { width: 375, height: 700 } },
);

scenario("a solution reaches neither the network nor the page's storage", async (page) => {
  expectErrors(page, /\/leak|\/heard/);
  const source = `const tries = [() => fetch("${host}/leak"), () => importScripts("${host}/leak"), () => new WebSocket("${host.replace("http", "ws")}/leak"),
    () => new EventSource("${host}/leak"), () => new Worker("${host}/leak"), () => eval('import("${host}/leak")'),
    () => { const request = new XMLHttpRequest(); request.open("GET", "${host}/leak", false); request.send(); }];
    for (const attempt of tries) try { Promise.resolve(attempt()).catch(() => {}); } catch {}
    let storage = "closed";
    try { indexedDB.open("x"); storage = "open"; } catch {}
    const isExample = require("fs").readFileSync(0, "utf8").includes("3 2 5");
    setTimeout(() => console.log("<img src=/leak> tried", tries.length, storage, origin), isExample ? 1000 : 0);`;
  const { text } = await checkInPage(page, "10835", ["a.js", source]);
  assert.match(text, /<img src=\/leak> tried 7 closed null/);
  await page.evaluate(
    (address) =>
      new Promise((resolve) =>
        document.head.append(
          Object.assign(document.createElement("script"), { src: address, onerror: resolve }),
        ),
      ),
    `${host}/heard`,
  );
  assert.deepEqual(
    requests.filter((path) => /leak|heard/.test(path)),
    ["/heard"],
  );
});

scenario("an endless loop, a flood and a failed allocation get verdicts", async (page) => {
  const verdict = async (source) =>
    (await checkInPage(page, "10835", ["a.js", `require("fs").readFileSync(0);${source}`])).verdict;
  await limitChecks(page, { seconds: 0.3 });
  assert.equal(await verdict("for (const end = Date.now() + 60000; Date.now() < end; );"), "TLE");
  await limitChecks(page, {});
  assert.equal(await verdict('for (let i = 0; i < 1e4; i++) console.log("x".repeat(1e4));'), "OLE");
  assert.equal(await verdict("new ArrayBuffer(2 ** 34);"), "MLE");
});

scenario("a run gets the judge's time for its language, and longer in a browser", async (page) => {
  const allowed = await page.evaluateHandle(() => {
    const [post, seen] = [MessagePort.prototype.postMessage, []];
    MessagePort.prototype.postMessage = function (request, moved) {
      if (request?.run?.input.includes("9 8 7")) seen.push(request.run.seconds);
      post.call(this, request, moved);
    };
    return seen;
  });
  await paste(page, RIGHT);
  await page.fill("#own-deal", "[9, 8, 7], [1, 2, 3]");
  await page.click("#run-deal");
  await ownAnswers(page);
  assert.deepEqual(new Set(await allowed.jsonValue()), new Set([10]));
});

scenario("the browser's own limits are not blamed on the solution", async (page) => {
  const deep =
    "function solution(l, r) { const f = (k) => k && [k - 1].forEach(f); f(l.length * 20 * (l.length > 100));";
  const right = readFileSync(`${root}tests/solutions/two-piles/AC/export-default.js`, "utf8").split(
    "\n",
  )[0];
  const overflow = await checkInPage(page, "42896", [
    "a.js",
    `${right}\n${deep} return best(l, r); }`,
  ]);
  assert.deepEqual([overflow.verdict, /browser's stack/.test(overflow.text)], ["unjudged", true]);
  const missing = await checkInPage(page, "10835", ["a.py", "import numpy\n"]);
  assert.deepEqual([missing.verdict, /numpy/.test(missing.text)], ["unjudged", true]);
});

scenario("Stop ends a check, and the next one works", async (page) => {
  await paste(page, "const end = Date.now() + 60000; while (Date.now() < end);");
  await page.click("#run-check");
  await page.locator("#progress-words", { hasText: /^Deal/ }).waitFor();
  await page.click("#stop-check");
  assert.equal(await page.textContent("#report"), "Stopped.");
  assert.equal((await checkInPage(page, "10835", ["a.js", "console.log(1 +)"])).verdict, "CE");
});

scenario("the language of each filed solution is guessed", async (page) => {
  // C that is also C++ is taken for C++.
  const names = {
    c: /^C/,
    cpp: /^C\+\+$/,
    java: /^Java$/,
    js: /^JavaScript$/,
    kt: /^Kotlin$/,
    py: /^Python$/,
  };
  await withoutRuntimes(page);
  for (const path of readdirSync(`${root}tests/solutions`, { recursive: true })) {
    const expected = names[path.split(".").pop()];
    if (expected) assert.match(await paste(page, read(`tests/solutions/${path}`)), expected, path);
  }
});

scenario("a guess is not misled by a look of another language", async (page) => {
  await withoutRuntimes(page);
  for (const [source, language] of [
    ["#include <stdio.h>\nint d[9];\nint main(void) { int &best = d[0]; }", "C++"],
    ["#include <stdlib.h>\nint main() { int *d = malloc(9); }", "C"],
    ["#include <stdio.h>\nint main() { bool seen = true; }", "C++"],
    ["#include <stddef.h>\nint solution(int coin, int cards[], size_t cards_len) {}", "C"],
    [
      'const input = () => lines[at++];\nconst left = input().split(" ").map(Number);',
      "JavaScript",
    ],
    ["# using namespace std; const a = function () {}\nprint(1)", "Python"],
  ]) {
    await paste(page, source);
    assert.equal(await languageOf(page), language, source);
  }
});

scenario("a language that is not supported is told so, and not compiled", async (page) => {
  await withoutRuntimes(page);
  const opened = await checkInPage(page, "10835", ["a.go", "package main"]);
  assert.match(opened.text, /^Not judgeda\.go is Go, which the page does not support/);
  for (const [language, source] of Object.entries({
    Go: 'package main\nimport "fmt"\nfunc main() {\n\tvar n int\n\tfmt.Scan(&n)\n}',
    Swift:
      "func solution(_ left: [Int], _ right: [Int]) -> Int {\n  var best = 0\n  return best\n}",
    Rust: "use std::io;\nfn main() {\n  let mut line = String::new();\n}",
    "C#": "using System;\npublic class Solution {\n  public int solution(int[] left, int[] right) {\n    return 0;\n  }\n}",
    Ruby: "def solution(left, right)\n  answer = 0\n  return answer\nend",
  })) {
    await paste(page, source);
    await page.click("#run-check");
    await page.waitForSelector("#report[data-verdict=unjudged]:not([data-changed])");
    assert.ok((await page.textContent("#report")).includes(`This looks like ${language},`), source);
  }
});

scenario("what a function's file prints as it loads is in the steps", async (page) => {
  const source = read("tests/solutions/42896/WA/slip-prints-while-loading.js");
  await checkInPage(page, "42896", ["a.js", source]);
  await page.click("#see-trace");
  await page.click("#trace-last");
  assert.match(await page.innerText("#trace"), /loaded 42\ncalled/);
});

scenario("each template is guessed to be in its own language", async (page) => {
  await withoutRuntimes(page);
  const templates = [];
  for (const language of await page.locator("#source-language option").allTextContents()) {
    for (const judge of ["10835", "42896"]) {
      await page.selectOption("#source-language", language);
      await page.selectOption("#judge", judge);
      await page.click("#template");
      templates.push([await textOnScreen(page), language]);
    }
  }
  assert.equal(await page.isVisible("#earlier"), false); // a bare template is not worth keeping
  await openFile(page, "a.py", PYTHON);
  for (const [source, language] of templates) {
    await paste(page, source);
    assert.equal(await languageOf(page), language, source);
  }
});

scenario(
  "a language that I chose stays, and a compile error offers the likely one",
  async (page) => {
    await page.selectOption("#source-language", "Python");
    await reload(page);
    await paste(page, WRONG);
    assert.equal(await languageOf(page), "Python");
    await page.click("#run-check");
    assert.equal(await finished(page), "CE");
    await page.getByRole("button", { name: "Check it as JavaScript" }).click();
    assert.deepEqual([await finished(page), await languageOf(page)], ["WA", "JavaScript"]);
  },
);

scenario("a language from a file's name lasts as long as its text", async (page) => {
  await withoutRuntimes(page);
  await openFile(page, "a.cpp", "#include <stdio.h>\nint main(void) {}");
  await page.press(".cm-content", "Enter");
  assert.equal(await languageOf(page), "C++");
  await paste(page, PYTHON);
  assert.equal(await languageOf(page), "Python");
  await page.click("#template");
  await paste(page, RIGHT);
  assert.equal(await languageOf(page), "JavaScript");
});

scenario("a runtime is loaded before the first check, but not for the solver", async (page) => {
  const loaded = page.waitForRequest(/runtimes\/javascript/);
  await paste(page, RIGHT);
  await loaded;
  const tab = await page.context().newPage();
  const asked = [];
  tab.on("request", (request) => asked.push(request.url()));
  await tab.goto(`${host}/index.html#game=10835`);
  await settled(tab);
  assert.deepEqual(
    asked.filter((url) => /runtimes|runner/.test(url)),
    [],
  );
  await Promise.all([tab.waitForRequest(/runtimes\/javascript/), tab.click("#view-check")]);
});

scenario("what the first release stored opens whole", async (page) => {
  await withoutRuntimes(page);
  const stored = {
    source: "// 내 풀이\nint main() {}",
    "source-language": "C",
    "language-is-known": "true",
    language: "ko",
    game: "42896",
  };
  await page.evaluate((entries) => {
    for (const [key, value] of entries) localStorage.setItem(`cardgame.${key}`, value);
  }, Object.entries(stored));
  const tab = await page.context().newPage();
  await tab.goto(`${host}/index.html`);
  await settled(tab);
  await tab.press(".cm-content", "Control+End");
  await tab.keyboard.type(";");
  assert.deepEqual(
    [await textOnScreen(tab), await languageOf(tab), await tab.inputValue("#judge")],
    [`${stored.source};`, "C", "42896"],
  );
  assert.equal(await tab.textContent("#run-check"), "채점하기");
});

scenario(
  "what a template, a file or a drop displaces can be got back after a reload",
  async (page) => {
    await withoutRuntimes(page);
    const [typed, opened, dropped] = ["let typed = '<b>';", "print('opened')", "let dropped = 1;"];
    await paste(page, typed);
    await page.click("#template");
    await openFile(page, "a.py", opened);
    await page.evaluate((text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "b.js"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }, dropped);
    await settled(page);
    await reload(page);
    await restore(page, opened);
    assert.equal(await languageOf(page), "Python");
    await restore(page, typed);
    await restore(page, dropped);
  },
);

scenario("two tabs each keep their source, and a third can get either", async (page) => {
  await withoutRuntimes(page);
  await paste(page, "let a = 1;");
  const second = await page.context().newPage();
  await second.goto(`${host}/index.html`);
  await settled(second);
  for (const [tab, text] of [
    [second, "second"],
    [page, "first"],
  ]) {
    await tab.press(".cm-content", "Control+End");
    await tab.keyboard.type(text);
  }
  await reload(second);
  assert.equal(await textOnScreen(second), "let a = 1;second");
  await Promise.all([page.close(), second.close()]);
  const third = await page.context().newPage();
  await third.goto(`${host}/index.html`);
  await settled(third);
  assert.equal(await textOnScreen(third), "let a = 1;first");
  await restore(third, "let a = 1;second");
});

scenario("without storage, a displaced source can still be got back", async (page) => {
  await withoutRuntimes(page);
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, name, {
        get: () => {
          throw new DOMException("refused", "SecurityError");
        },
      });
  });
  await reload(page);
  await paste(page, "let mine = 1;");
  await page.click("#template");
  await restore(page, "let mine = 1;");
});

scenario("a report says what has changed since", async (page) => {
  await withoutRuntimes(page, "javascript");
  const note = async () => (await page.locator("#report .changed span").allTextContents()).join();
  await checkInPage(page, "10835", ["a.js", WRONG]);
  assert.equal(await note(), "");
  await page.press(".cm-content", "x");
  assert.equal(await note(), "You have changed the code since this result.");
  await page.press(".cm-content", "Backspace");
  assert.equal(await note(), "");
  await page.selectOption("#judge", "42896");
  await page.selectOption("#source-language", "Java");
  assert.match(await note(), /changed the language and the judge since/);
  await page.getByRole("button", { name: "n + 1" }).click();
  assert.match(await note(), /changed the language and the game since/);
});

scenario("a solution to the other game is checked there in one click", async (page) => {
  await checkInPage(page, "42896", `${root}examples/solutions/n-plus-one/258707.js`);
  await page.getByRole("button", { name: "Check it as Programmers 258707" }).click();
  assert.deepEqual([await finished(page), await page.inputValue("#judge")], ["AC", "258707"]);
});

scenario(
  "the verdict shows while its cause is sought, before the report is finished",
  async (page) => {
    const early = await page.evaluateHandle(() => {
      const [report, seen] = [document.querySelector("#report"), []];
      const look = () => report.dataset.verdict ?? seen.push(report.textContent);
      new MutationObserver(look).observe(report, { childList: true });
      return seen;
    });
    await checkInPage(page, "10835", ["a.js", WRONG]);
    assert.match((await early.jsonValue()).at(-1), /^WA.*Still looking/s);
    assert.doesNotMatch(await page.textContent("#report"), /Still looking/);
  },
);

scenario("my own deal shows all that is printed, beside the right answer", async (page) => {
  await paste(page, `for (let i = 0; i < 50; i++) console.error("<i>step", i);\n${RIGHT}`);
  await page.fill("#own-deal", "[9, 9], [8, 1]");
  await page.click("#run-deal");
  assert.deepEqual(await ownAnswers(page), ["9", "9"]);
  assert.match(await page.innerText("#own-run"), /<i>step 0\n.*<i>step 25\n.*<i>step 49/s);
  await page.fill("#own-deal", "3\n3 2 5\n2 4 x");
  const duringRun = await page.locator("#run-deal").evaluate((button) => {
    button.click();
    return Object.keys(document.querySelector("#own-run").dataset);
  });
  assert.deepEqual(duringRun, []);
  assert.match(await page.textContent("#own-run .refusal"), /^line 3/);
  await page.fill("#own-deal", "3\n3 2 5\n2 4 1");
  assert.equal(await page.textContent("#own-run"), "");
});

scenario("the failing deal is one click away", async (page) => {
  await checkInPage(page, "10835", ["a.js", WRONG]);
  await page.click("#run-failing");
  assert.deepEqual(await ownAnswers(page), ["0", "1"]);
  assert.equal(await page.inputValue("#own-deal"), "[1], [1]");
  assert.equal(await finished(page), "WA");
});

scenario("a check under way in one tab is no crash in another", async (page) => {
  await page.route("**/runtimes/*", () => {}); // so that the check never ends
  await paste(page, RIGHT);
  await page.click("#run-check");
  const tab = await page.context().newPage();
  await tab.goto(`${host}/index.html`);
  await settled(tab);
  assert.match(await tab.textContent("#report"), /^Your code runs/);
});

scenario("a script can give a file and ask for its check at once", async (page) => {
  for (const [source, verdict] of [
    [WRONG, "WA"],
    [" ".repeat(2 ** 20 + 1), "unjudged"],
  ]) {
    await page.locator("#solution-file").evaluate((box, text) => {
      const chosen = new DataTransfer();
      chosen.items.add(new File([text], "a.js"));
      box.files = chosen.files;
      box.dispatchEvent(new Event("change"));
      document.querySelector("#run-check").click();
    }, source);
    assert.equal(await finished(page), verdict);
  }
  assert.match(await page.textContent("#report"), /larger than 1 MiB/);
  assert.equal(await textOnScreen(page), WRONG);
});

scenario("a refused file does not get the verdict of the source before it", async (page) => {
  await paste(page, WRONG);
  const buffer = Buffer.alloc(2 ** 20 + 1, " ");
  await page.setInputFiles("#solution-file", { name: "a.js", mimeType: "text/plain", buffer });
  await settled(page);
  for (const verdict of ["unjudged", "WA"]) {
    await page.click("#run-check");
    assert.equal(await finished(page), verdict);
  }
});

scenario("all that was printed before a time-out is shown", async (page) => {
  await paste(page, 'for (let i = 0; i < 2000; i++) console.log("step", i);\nfor (;;);');
  await page.fill("#own-deal", "[9], [8]");
  await page.click("#run-deal");
  await ownAnswers(page);
  assert.match(await page.textContent("#own-run"), /step 1999/);
});

scenario("only a browser that is too old is told so", async (page) => {
  assert.equal(await page.isVisible("#old-browser"), false);
  await page.addInitScript(() => delete window.DecompressionStream);
  await page.reload();
  assert.match(await page.innerText("#old-browser"), /too old.*Firefox \d+.*오래되어/s);
});
