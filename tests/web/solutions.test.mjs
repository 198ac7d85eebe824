// Runs the filed solutions through the page. Each must get the verdict and the names that its path
// gives, as on the command line. Unless ALL_SOLUTIONS is set, it takes one of each kind.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { after, test } from "node:test";
import { checkInPage, launch, root, settled, site } from "./browser.mjs";

const SYSTEM_CALL = ["unjudged", "it needs a system call that WebAssembly lacks"];
const EXCEPTIONS = {
  "AC/leaves-children.c": SYSTEM_CALL,
  "RE/slip-many-children.c": SYSTEM_CALL,
  "TLE/slip-sleeps.c": SYSTEM_CALL,
  "MLE/slip-failed-malloc.c": ["unjudged", "WebAssembly cannot start a main with one parameter"],
  "MLE/slip-huge-vector.cpp": ["RE", "it shifts a `long` by 46, and there that has 32 bits"],
  "AC/global-called-next.cpp": ["unjudged", "libc++ has std::next even as C++98"],
};

const files = ["tests/solutions", "examples/solutions"]
  .flatMap((folder) => readdirSync(root + folder, { recursive: true }).map((path) => `${folder}/${path}`))
  .filter((path) => /\.(c|cpp|py|m?js)$/.test(path))
  .sort()
  .map((path) => {
    const [, , game, ...rest] = path.split("/");
    const [verdict, name] = rest.length === 1 ? ["AC", rest[0]] : rest;
    const names = verdict === "AC" || name.startsWith("slip") ? [] : name.split(".")[0].split("+");
    return { path, game, verdict, names, key: `${verdict}/${name}`, kind: [verdict, names.length > 0, name.split(".").pop()].join() };
  })
  .filter((file, index, all) => process.env.ALL_SOLUTIONS || all.findIndex(({ kind }) => kind === file.kind) === index)
  .filter(({ path }) => path.includes(process.env.ONLY ?? ""));

const browser = await launch();
after(() => browser.close());
const page = await browser.newPage({ locale: "en-US", offline: true });
await page.goto(site);
await settled(page);

for (const { path, game, verdict, names, key } of files) {
  test(path + (key in EXCEPTIONS ? `, but ${EXCEPTIONS[key][1]}` : ""), async () => {
    const found = await checkInPage(page, game, root + path);
    assert.deepEqual([found.verdict, found.mistakes], key in EXCEPTIONS ? [EXCEPTIONS[key][0], []] : [verdict, names], found.text);
  });
}
