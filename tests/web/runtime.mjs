// Runs jobs on a language's runtime in the built page, with no engine between.
import { readFileSync } from "node:fs";
import * as esbuild from "esbuild";
import { root, site } from "./browser.mjs";

const USUAL_JOB = {
  environment: {},
  input: "",
  offers_input_file: true,
  files: {},
  seconds: 60,
  memory: 512 << 20,
  file_size: 64 << 20,
  output_size: 8 << 20,
  kept_bytes: 4096,
  kept_file_bytes: 65536,
  discards_output: false,
};

/** A new page, in which what `script` exports is `window.exposed`. */
export async function openWith(browser, script) {
  const { outputFiles } = await esbuild.build({
    stdin: { contents: script, resolveDir: root },
    bundle: true,
    write: false,
    globalName: "exposed",
    define: { MANIFEST: readFileSync(`${root}build/web/manifest.json`, "utf8"), SITE: '""' },
  });
  const page = await browser.newPage({ offline: true });
  await page.goto(`${site}#game=10835`);
  await page.addScriptTag({ content: outputFiles[0].text });
  return page;
}

/**
 * Gives `run(job, texts)`. With `texts`, they are a new /box; without, it stays as it was left.
 * `run.page` is the page.
 */
export async function openRuntime(browser, language) {
  const page = await openWith(browser, 'export * from "./web/languages/runtimes";');
  const run = (job, texts) =>
    page.evaluate(
      async ([language, job, texts]) => {
        const bytes = ([name, text]) => [name, new TextEncoder().encode(text)];
        if (texts) window.box = Object.fromEntries(Object.entries(texts).map(bytes));
        const { runtime } = window.exposed.runtimes[language];
        const { made, ...result } = await runtime.run(
          job,
          window.box,
          new AbortController().signal,
        );
        if (made) window.box = { ...window.box, ...made };
        return result;
      },
      [language, { ...USUAL_JOB, ...job }, texts],
    );
  return Object.assign(run, { page });
}
