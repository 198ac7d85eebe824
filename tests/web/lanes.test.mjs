// The order of a class's checks, with attempts that only take note of it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as aMoment } from "node:timers/promises";
import { build } from "esbuild";
import { root } from "./browser.mjs";

const { outputFiles } = await build({
  entryPoints: [`${root}web/page/class/lanes.ts`],
  bundle: true,
  format: "esm",
  write: false,
});
const { runInLanes } = await import(
  `data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`
);

/** Gives each attempt, with all that were under way at its end. Capitals are out of time. */
async function attemptsAt(tasks, lanes) {
  const underWay = new Set();
  const attempts = [];
  const attempt = async (task, hadCompany) => {
    underWay.add(task);
    await aMoment();
    attempts.push(`${task}:${[...underWay].join("")}`);
    underWay.delete(task);
    return task === task.toLowerCase() || !hadCompany();
  };
  const runtimeOf = (task) => task.toLowerCase();
  await runInLanes(tasks, { lanes, runtimeOf, attempt }, new AbortController().signal);
  return attempts;
}

test("a time-out in company is tried again, last and alone", async () => {
  assert.deepEqual(await attemptsAt(["A", "a", "b"], 2), ["A:Ab", "b:ba", "a:a", "A:A"]);
});

test("a time-out alone counts at once", async () => {
  assert.deepEqual(await attemptsAt(["A", "a"], 2), ["A:A", "a:a"]);
  assert.deepEqual(await attemptsAt(["A", "b"], 1), ["A:A", "b:b"]);
});
