// One solution for each language in Firefox, or in the program that FIREFOX names. Playwright cannot
// drive a stock Firefox, so the server adds a script to the page, which reports back.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { after, test } from "node:test";
import { root } from "./browser.mjs";
import { jdk } from "./java-jdk.mjs";

const CASES = [
  ["tests/solutions/two-piles/WA/unreachable-states.c", "WA unreachable-states"],
  ["tests/solutions/two-piles/RE/out-of-bounds.vector-too-small.cpp", "unjudged out-of-bounds"],
  ["examples/solutions/two-piles/10835.cpp", "AC"],
  ["tests/solutions/two-piles/WA/cards-as-text.py", "WA cards-as-text"],
  ["tests/solutions/42896/AC/deep-memo.js", "AC"],
  ...(jdk ? [["tests/solutions/two-piles/AC/mutual-memo-inside-try.java", "AC"]] : []),
];

/** Runs in the page, whose policy lets it load scripts but make no request. */
async function checkEach(files) {
  const errors = [];
  addEventListener("error", ({ message }) => errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => errors.push(reason));
  console.error = (...parts) => errors.push(parts.join(" "));
  const until = async (selector) => {
    while (!document.querySelector(selector)) await new Promise((done) => setTimeout(done, 100));
    return document.querySelector(selector);
  };
  const tell = (result) => {
    const src = `/result?${new URLSearchParams(result)}`;
    document.head.append(Object.assign(document.createElement("script"), { src }));
  };
  for (const [path, text] of files) {
    await until("#app:not([hidden])");
    const choice = new DataTransfer();
    choice.items.add(new File([text], path.split("/").pop()));
    const input = Object.assign(await until("#solution-file"), { files: choice.files });
    input.dispatchEvent(new Event("change", { bubbles: true }));
    (await until("#run-check")).click();
    await until("#report:not([data-verdict])");
    const { dataset, textContent } = await until("#report[data-verdict]");
    tell({ path, ...dataset, text: textContent.slice(0, 1000), errors: errors.splice(0) });
  }
}

const files = CASES.map(([path]) => [path, fs.readFileSync(root + path, "utf8")]);
const server = createServer((request, response) => {
  const { pathname, searchParams } = new URL(request.url, "http://127.0.0.1");
  const file = `${root}build/web/site${pathname}`;
  response.setHeader("Content-Type", file.endsWith(".html") ? "text/html" : "text/javascript");
  if (pathname === "/result") server.emit(searchParams.get("path"), searchParams);
  if (pathname === "/check.js") response.write(`(${checkEach})(${JSON.stringify(files)})`);
  const bytes = fs.existsSync(file) ? fs.readFileSync(file) : "";
  const first = '<script src="/check.js"></script><title>'; // so that it hears every error
  response.end(pathname === "/index.html" ? String(bytes).replace("<title>", first) : bytes);
});
await once(server.listen(0, "127.0.0.1"), "listening");

const profile = fs.mkdtempSync(`${tmpdir()}/cardgame-firefox-`);
fs.writeFileSync(`${profile}/user.js`, 'user_pref("network.dns.disabled", true);\n');
const firefox = spawn(
  process.env.FIREFOX ?? "firefox-esr",
  ["--headless", "--profile", profile, `http://127.0.0.1:${server.address().port}/index.html`],
  { stdio: "ignore", env: { ...process.env, HOME: profile } },
);
const ended = once(firefox, "exit");
after(async () => {
  firefox.kill();
  await ended;
  server.close();
  fs.rmSync(profile, { recursive: true, maxRetries: 10 });
});

for (const [path, expected] of CASES) {
  const told = once(server, path);
  test(path, { timeout: 240_000 }, async () => {
    const [result] = await Promise.race([told, ended.then(() => assert.fail("Firefox ended"))]);
    const found = `${result.get("verdict")} ${result.get("mistakes")}`;
    assert.equal(found.trim(), expected, result.get("text"));
    assert.equal(result.get("errors"), "");
  });
}
