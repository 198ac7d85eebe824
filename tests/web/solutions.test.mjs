// Every filed solution gets the same result in the page as on the command line; see
// ../solutions/README.md. ONLY=TEXT takes those with that in their path.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { after, describe, test } from "node:test";
import { checkInPage, launch, limitChecks, root, settled, site } from "./browser.mjs";
import { needsJava } from "./java-jdk.mjs";

const FACTS = JSON.parse(readFileSync(`${root}tests/solutions/facts.json`));
// In this order, the two that run side by side end at about the same time.
const LANES = { cpp: /\.cpp$/, c: /\.c$/, interpreted: /\.(py|m?js)$/, java: /\.java$/ };

const paths = ["tests/solutions", "examples/solutions"]
  .flatMap((folder) =>
    readdirSync(root + folder, { recursive: true }).map((path) => `${folder}/${path}`),
  )
  .filter((path) => path.includes(process.env.ONLY ?? ""))
  .sort();

function expectedOf(path) {
  const [, , game, ...rest] = path.split("/");
  const [verdict, name] = rest.length === 1 ? ["AC", rest[0]] : rest;
  const isNamed = verdict !== "AC" && !name.startsWith("slip");
  const facts = FACTS[`${game}/${verdict}/${name}`] ?? {};
  const passes = verdict === "AC" || facts.says?.includes("it passes");
  const few = game === "n-plus-one" ? 5 : 3;
  return {
    cases: passes && !path.startsWith("examples") ? few : undefined,
    // The page multiplies it, as it does any limit. Python starts slowly.
    seconds: verdict !== "TLE" ? undefined : name.endsWith(".py") ? 1 : 0.5,
    game,
    verdict,
    mistakes: isNamed ? name.split(".")[0].split("+") : [],
    line: name.includes("line-2") ? 2 : undefined,
    ...facts,
  };
}

async function expectResult(page, path) {
  const { game, verdict, mistakes, line, score, says, cases, seconds, ...facts } = expectedOf(path);
  const { unjudged_in_page, seen_in_page, only_on_command_line } = facts;
  await limitChecks(page, { cases, seconds });
  const found = await checkInPage(page, game, root + path);
  assert.equal(found.verdict, unjudged_in_page ? "unjudged" : verdict, found.text);
  assert.deepEqual(found.mistakes, seen_in_page ? [seen_in_page] : mistakes, found.text);
  if (only_on_command_line) return;
  if (line) assert.equal(found.line, line, found.text);
  if (score !== undefined) assert.equal(Number(/(\d+) marks/.exec(found.text)?.[1] ?? 0), score);
  for (const words of [says, unjudged_in_page].filter(Boolean))
    assert.ok(found.text.includes(words.replaceAll("`", "")), found.text);
}

const browser = await launch();
after(() => browser.close());

// A check keeps one core busy, so two run side by side.
describe("filed solutions", { concurrency: 2 }, () => {
  for (const [lane, pattern] of Object.entries(LANES)) {
    describe(lane, { concurrency: 1, ...(lane === "java" && needsJava) }, () => {
      let opening;
      const open = async () => {
        const page = await browser.newPage({ locale: "en-US", offline: true });
        await page.goto(site);
        await settled(page);
        return page;
      };
      for (const path of paths.filter((one) => pattern.test(one)))
        test(path, async () => expectResult(await (opening ??= open()), path));
    });
  }
});
