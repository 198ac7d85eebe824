// Headless Chromium, and what the tests and the benchmark do with the checker.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { after, afterEach } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../../", import.meta.url));
export const site = new URL("../../build/web/site/index.html", import.meta.url).href;

const pageErrors = [];
const expectedErrors = new WeakMap();

/** CodeMirror catches what its extensions throw, and only logs it. So the console counts too. */
function watchErrors(context) {
  const note = (text) => expectedErrors.get(context)?.test(text) || pageErrors.push(text);
  context.on("weberror", (thrown) => note(thrown.error().stack || String(thrown.error())));
  context.on("console", (line) => {
    if (line.type() === "error") note(`${line.text()} (${line.location().url})`);
  });
  return context;
}

/** For errors that a test brings about on purpose, in that page or a tab beside it. */
export const expectErrors = (page, pattern) => expectedErrors.set(page.context(), pattern);

export function assertNoPageErrors() {
  const errors = pageErrors.splice(0);
  assert.ok(errors.length === 0, `The page had errors:\n${errors.join("\n")}`);
}

// No test has to ask for this. A benchmark has no tests to fail.
if (process.argv[1].endsWith(".test.mjs")) {
  afterEach(assertNoPageErrors);
  after(assertNoPageErrors);
}

// Chromium heeds only the last such list, so this one repeats Playwright's.
const DISABLED_FEATURES = [
  "AcceptCHFrame",
  "AutoDeElevate",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "DialMediaRouteProvider",
  "GlobalMediaControls",
  "HttpsUpgrades",
  "LensOverlay",
  "MediaRouter",
  "PaintHolding",
  "RenderDocument",
  "ThirdPartyStoragePartitioning",
  "Translate",
  // Each new window would draw an unseen address bar's lists, which costs as much as our page.
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxPopup",
];

/** An error in any of its pages fails the test under way. */
export async function launch() {
  const browser = await chromium.launch({
    executablePath: execSync("command -v chromium").toString().trim(),
    args: [
      "--disable-gpu",
      "--disable-background-networking",
      "--disable-component-update",
      `--disable-features=${DISABLED_FEATURES}`,
    ],
  });
  const newContext = browser.newContext.bind(browser); // `newPage` calls it too
  browser.newContext = async (options) => {
    const context = await newContext(options);
    context.setDefaultTimeout(150_000); // on a busy machine, a runtime's start can pass the usual 30 s
    return watchErrors(context);
  };
  return browser;
}

export const settled = (page) =>
  page.waitForFunction(() => !document.querySelector("[aria-busy=true]"));

/** "problem", "result", "steps" or "input". */
export const openTab = (page, name) => page.click(`#tab-${name}`);

/** Spares a test the runtimes that it has no use for. `kept` names those that it has. */
export async function withoutRuntimes(page, ...kept) {
  expectErrors(page, /^Failed to load resource.*\/runtimes\//);
  const spared = new RegExp(`/runtimes/(?!(${[...kept, "tracers"].join("|")})-)`);
  const isSpared = ({ pathname }) => spared.test(pathname);
  await page.context().route(isSpared, (route) => route.abort());
}

/**
 * The page's next checks take `cases` and `seconds` as the command line takes --cases and
 * --time-limit. It lasts until the next call, or a reload.
 */
export function limitChecks(page, limits) {
  return page.evaluate((limits) => {
    const post = (window.unlimitedPost ??= Worker.prototype.postMessage);
    Worker.prototype.postMessage = function (message) {
      const isCheck = message.request.includes('"about":"check"');
      const request = isCheck && JSON.stringify({ ...JSON.parse(message.request), ...limits });
      post.call(this, isCheck ? { request } : message);
    };
  }, limits);
}

/** `file` is a path, or a name with its text. */
export async function checkInPage(page, game, file) {
  await page.evaluate((hash) => (location.hash = hash), `#game=${game}&view=check`);
  await settled(page);
  const upload = Array.isArray(file)
    ? { name: file[0], mimeType: "text/plain", buffer: Buffer.from(file[1]) }
    : file;
  await page.setInputFiles("#solution-file", upload);
  await page.click("#run-check");
  const report = await page.waitForFunction(
    () => document.querySelector("#report[data-verdict]"),
    null,
    { polling: 50 },
  );
  return report.evaluate(({ dataset, textContent }) => ({
    verdict: dataset.verdict,
    mistakes: dataset.mistakes.split(" ").filter(Boolean).sort(),
    line: Number(dataset.line),
    text: textContent,
  }));
}
