// Java as a visitor meets it. The scenarios share one page, since its compiler takes seconds to warm.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { after, test } from "node:test";
import { checkInPage, launch, root, settled, site } from "./browser.mjs";
import { needsJava } from "./java-jdk.mjs";

const browser = await launch();
after(() => browser.close());
const page = await browser.newPage({ locale: "en-US" });
const asked = [];
page.on("request", (request) => asked.push(request.url()));
await page.goto(site);
await settled(page);

const program = (body) => `public class Main {
  public static void main(String[] args) throws Exception {
    int n = new java.util.Scanner(System.in).nextInt();
    ${body}
  }
}`;
const check = (source) => checkInPage(page, "10835", ["Main.java", source]);
const packs = () => new Set(asked.flatMap((url) => /runtimes\/(\w+)-/.exec(url)?.[1] ?? []));

async function open(source) {
  const file = { name: "Main.java", mimeType: "text/plain", buffer: Buffer.from(source) };
  await page.setInputFiles("#solution-file", file);
  await settled(page);
}

async function expectUnjudged(source, reason) {
  const { verdict, text } = await check(source);
  assert.equal(verdict, "unjudged", text);
  assert.match(text, reason);
}

test("the pack is loaded only for Java", needsJava, async () => {
  await checkInPage(page, "10835", ["a.js", "console.log(0)"]);
  assert.equal(packs().has("java"), false);
  assert.equal((await check(program("System.out.println(n);"))).verdict, "WA");
  assert.equal(packs().has("java"), true);
});

test("each judge's template is highlighted, runs, and is wrong", needsJava, async () => {
  for (const [judge, style] of [
    ["10835", /as a Java program/],
    ["42896", /as a Java function/],
  ]) {
    await page.selectOption("#judge", judge);
    await page.click("#template");
    assert.equal(await page.locator(".cm-line span", { hasText: /^class$/ }).count(), 1);
    await page.click("#run-check");
    assert.match(await page.textContent("#report[data-verdict=WA]"), style);
  }
});

test("my own deal shows what a method prints", needsJava, async () => {
  await open(`class Solution { int solution(int[] left, int[] right) {
    System.out.printf("카드 %d%n", left[0]); return right[1]; } }`);
  await page.fill("#own-deal", "[9, 9], [8, 1]");
  await page.click("#run-deal");
  assert.match(await page.innerText("#own-run[data-expected='9'][data-actual='1']"), /카드 9/);
});

test("Stop ends a check, and the next one works", needsJava, async () => {
  await open(
    program("for (long end = System.nanoTime() + (long) 6e10; System.nanoTime() < end; );"),
  );
  await page.click("#run-check");
  await page.locator("#progress-words", { hasText: /^Deal/ }).waitFor();
  await page.click("#stop-check");
  assert.equal(await page.textContent("#report"), "Stopped.");
  assert.equal((await check(program("System.out.println(n / 0);"))).line, 4);
});

test("a solution does not reach the network", needsJava, async (context) => {
  let calls = 0;
  const server = createServer((socket) => (calls++, socket.destroy()));
  await once(server.listen(0, "127.0.0.1"), "listening");
  context.after(() => server.close());
  const source = program(`new java.net.Socket("127.0.0.1", ${server.address().port});`);
  await expectUnjudged(source, /needs java\.net\.Socket/);
  assert.equal(calls, 0);
});

test("a part of the JDK that is missing, or is newer, is no compile error", needsJava, async () => {
  const logging = readFileSync(`${root}tests/programs/java/lacking/Logging.java`, "utf8");
  await expectUnjudged(logging, /needs java\.util\.logging\.Logger/);
  await expectUnjudged(program("java.util.List.of(n).getLast();"), /Line 4 .*getLast/);
  const set = "var cards = new java.util.TreeSet<Integer>(); cards.getFirst();";
  await expectUnjudged(program(set), /Line 4 .*getFirst/);
});

test("much garbage beside a large table gets no verdict", needsJava, async () => {
  const body = `int[] table = new int[50_000_000];
    for (int i = 0; i < 600; i++) table[i] = new int[250_000].length;`;
  await expectUnjudged(program(body), /cannot tell whether a judge would give MLE/);
});

test("a search that fills the memory still has its deal, cause and method", needsJava, async () => {
  const path = `${root}tests/programs/reports/search-fills-memory.java`;
  const { verdict, mistakes, text } = await checkInPage(page, "258707", path);
  assert.deepEqual([verdict, mistakes], ["unjudged", ["exponential-time"]], text);
  assert.match(text, /Right answer.*A search of every game.*The method/s);
});
