// Headless Chromium, and what the tests and the benchmark do with the checker.
import { execSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../../", import.meta.url));
export const site = new URL("../../build/web/site/index.html", import.meta.url).href;

export function launch() {
  return chromium.launch({
    executablePath: execSync("command -v chromium").toString().trim(),
    args: ["--disable-gpu", "--disable-background-networking", "--disable-component-update"],
  });
}

export const settled = (page) =>
  page.waitForFunction(() => !document.querySelector("[aria-busy=true]"));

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
    { polling: 50, timeout: 150_000 },
  );
  return report.evaluate(({ dataset, textContent }) => ({
    verdict: dataset.verdict,
    mistakes: dataset.mistakes.split(" ").filter(Boolean).sort(),
    line: Number(dataset.line),
    text: textContent,
  }));
}
