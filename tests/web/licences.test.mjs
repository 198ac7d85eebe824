// The notice holds the texts themselves, and the build stops without one.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { build } from "esbuild";
import { root } from "./browser.mjs";

process.chdir(root);
const { outputFiles } = await build({
  entryPoints: ["web/builder/licences.ts"],
  bundle: true,
  platform: "node",
  format: "esm",
  write: false,
});
const { licences } = await import(
  `data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`
);

test("the site has each kind of text", () => {
  const notice = readFileSync("build/web/site/LICENCES.txt", "utf8");
  assert.ok(notice.includes(readFileSync("node_modules/@codemirror/view/LICENSE", "utf8")));
  for (const words of ["LLVM Exceptions", "PYTHON SOFTWARE FOUNDATION LICENSE", "Mozilla Public"])
    assert.ok(notice.includes(words), words);
});

test("a missing text is an error", () => {
  assert.throws(() => licences(new Set(["pyodide"]), []), /pyodide has no licence text/);
  const held = [{ what: "a program", texts: [/^no-such-package$/] }];
  assert.throws(() => licences(new Set(), held), /no-such-package/);
});
