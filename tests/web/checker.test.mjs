// The checker as a visitor meets it, from a plain static host on loopback.
import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { after, test } from "node:test";
import { checkInPage, launch, root, settled } from "./browser.mjs";

const requests = [];
const server = createServer((request, response) => {
  requests.push(request.url);
  try {
    const bytes = readFileSync(`${root}build/web/site${request.url}`);
    response.setHeader("Content-Type", request.url.endsWith(".html") ? "text/html" : "text/javascript").end(bytes);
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
    const page = await browser.newPage({ locale: "en-US", ...options });
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    requests.length = 0;
    await page.goto(`${host}/index.html`);
    await settled(page);
    await steps(page);
    assert.deepEqual(faults, []);
    await page.close();
  });
}

async function paste(page, text) {
  await page.press(".cm-content", "Control+a");
  await page.locator(".cm-content").evaluate((editor, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}

scenario("the checker comes first, and solving a deal loads no runtime", async (page) => {
  assert.equal(await page.isVisible("#run-check"), true);
  await page.click("#view-solve");
  await settled(page);
  assert.equal(await page.textContent("#answer"), "7");
  assert.deepEqual(requests, ["/index.html"]);
  assert.ok(statSync(`${root}build/web/site/index.html`).size < 2_500_000);
});

scenario("a paste tells its language, and survives a reload", async (page) => {
  const examples = { "10835.c": "C", "10835.cpp": "C++", "10835.js": "JavaScript", "10835.py": "Python", "10835.kt": "Kotlin", "Main.java": "Java" };
  for (const [name, language] of Object.entries(examples)) {
    await paste(page, readFileSync(`${root}examples/solutions/two-piles/${name}`, "utf8"));
    assert.equal(await page.inputValue("#source-language"), language);
  }
  await page.reload();
  await page.click("#run-check");
  await page.waitForSelector("#report[data-verdict=unjudged]");
  assert.match(await page.textContent("#report"), /Java cannot run in a browser.*cardgame check 10835/);
});

scenario("each judge's template runs, and is wrong", async (page) => {
  await page.selectOption("#source-language", "JavaScript");
  await page.selectOption("#judge", "42896");
  await page.click("#template");
  await page.press(".cm-content", "Control+Enter");
  await page.waitForSelector("#report[data-verdict=WA]");
  assert.match(await page.textContent("#report"), /as a function.*It gave 0 on every deal/s);
});

scenario(
  "a report marks the line, keeps its cause closed, and leads to the deal and back",
  async (page) => {
    await checkInPage(page, "10835", `${root}tests/solutions/two-piles/RE/slip-line-2.js`);
    assert.match(await page.textContent(".faulty"), /left\.nothing/);
    assert.equal(await page.locator("#report .card").count(), 2);
    assert.equal(await page.locator("#report details[open]").count(), 0);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);
    await page.click("#see-deal");
    await settled(page);
    assert.equal(await page.inputValue("#deal"), "[1], [1]");
    await page.click("#to-report");
    await page.click("#language");
    await page.getByText("런타임 에러").waitFor();
  },
  { viewport: { width: 375, height: 700 } },
);

scenario("a solution reaches neither the network nor the page's storage", async (page) => {
  const source = `const tries = [() => fetch("${host}/leak"), () => importScripts("${host}/leak"), () => new WebSocket("${host.replace("http", "ws")}/leak"),
    () => new EventSource("${host}/leak"), () => new Worker("${host}/leak"), () => eval('import("${host}/leak")'),
    () => { const request = new XMLHttpRequest(); request.open("GET", "${host}/leak", false); request.send(); }];
    for (const attempt of tries) try { Promise.resolve(attempt()).catch(() => {}); } catch {}
    let storage = "closed";
    try { indexedDB.open("x"); storage = "open"; } catch {}
    require("fs").readFileSync(0);
    setTimeout(() => console.log("<img src=/leak> tried", tries.length, storage, origin), 200);`;
  const { text } = await checkInPage(page, "10835", ["a.js", source]);
  assert.match(text, /<img src=\/leak> tried 7 closed null/);
  await page.evaluate((address) => new Promise((resolve) => document.head.append(Object.assign(document.createElement("script"), { src: address, onerror: resolve }))), `${host}/heard`);
  assert.deepEqual(requests.filter((path) => /leak|heard/.test(path)), ["/heard"]);
});

scenario("an endless loop, a flood and a failed allocation get verdicts", async (page) => {
  const verdict = async (source) => (await checkInPage(page, "10835", ["a.js", `require("fs").readFileSync(0);${source}`])).verdict;
  assert.equal(await verdict("for (const end = Date.now() + 60000; Date.now() < end; );"), "TLE");
  assert.equal(await verdict('for (let i = 0; i < 1e4; i++) console.log("x".repeat(1e4));'), "OLE");
  assert.equal(await verdict("new ArrayBuffer(2 ** 34);"), "MLE");
});

scenario("the browser's own limits are not blamed on the solution", async (page) => {
  const deep = "function solution(l, r) { const f = (k) => (k ? f(k - 1) + 1 : 0); f(l.length * 100 * (l.length > 100));";
  const right = readFileSync(`${root}tests/solutions/two-piles/AC/export-default.js`, "utf8").split("\n")[0];
  const overflow = await checkInPage(page, "42896", ["a.js", `${right}\n${deep} return best(l, r); }`]);
  assert.deepEqual([overflow.verdict, /browser's stack/.test(overflow.text)], ["unjudged", true]);
  const missing = await checkInPage(page, "10835", ["a.py", "import numpy\n"]);
  assert.deepEqual([missing.verdict, /numpy/.test(missing.text)], ["unjudged", true]);
});

scenario("Stop ends a check, and the next one works", async (page) => {
  await paste(page, "const end = Date.now() + 60000; while (Date.now() < end);");
  await page.click("#run-check");
  await page.waitForTimeout(1000);
  await page.click("#stop-check");
  assert.equal(await page.textContent("#report"), "Stopped.");
  assert.equal((await checkInPage(page, "10835", ["a.js", "console.log(1 +)"])).verdict, "CE");
});
