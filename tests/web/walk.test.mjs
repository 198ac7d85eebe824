// A random walk of real keys and clicks over the checker, the steps and a class. After each action,
// what is on screen, what is checked and what is kept must be one text, and replaced code at hand.
// WALK_SEED names a walk, or several with commas between. WALK_LENGTH counts the actions of each.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, settled } from "./browser.mjs";
import { ACTIONS, owe } from "./walk/actions.mjs";
import { randomFrom } from "./walk/random.mjs";
import { assertRules } from "./walk/rules.mjs";
import { Walker } from "./walk/walker.mjs";

const SEEDS = (process.env.WALK_SEED ?? "1").split(",");
const LENGTH = Number(process.env.WALK_LENGTH ?? 200);
const MOST_ACTIONS_TOLD = 15;

const browser = await launch();
after(() => browser.close());

async function choose(walker, random) {
  const actions = Object.entries(ACTIONS);
  const visible = await walker.visible(actions.map(([, { needs }]) => needs));
  const possible = actions.filter(([, { needs }]) => visible.includes(needs));
  return random.pick(possible.flatMap(([name, { weight }]) => Array(weight).fill(name)));
}

async function perform(walker, { act, effect }, random) {
  const before = walker.text;
  await act(walker, random);
  await settled(walker.page);
  if (effect === "replaces") owe(walker);
  await assertRules(walker);
  if (!effect) assert.equal(walker.text, before, "the text has changed");
}

for (const seed of SEEDS) {
  test(`walk ${seed}, of ${LENGTH} actions`, async (context) => {
    const walker = await Walker.start(browser);
    context.after(() => walker.context.close());
    const done = [];
    try {
      while (done.length < LENGTH) {
        const random = randomFrom(`${seed} ${done.length}`);
        done.push(await choose(walker, random));
        await perform(walker, ACTIONS[done.at(-1)], random);
      }
    } catch (fault) {
      const replay = `WALK_SEED=${seed} WALK_LENGTH=${done.length} node --test tests/web/walk.test.mjs`;
      const last = done.slice(-MOST_ACTIONS_TOLD).join("; ");
      assert.fail(`${fault.stack}\n\nThe last actions: ${last}\nTo replay: ${replay}`);
    }
    // A page that shows no steps must not pass by never being stepped through.
    if (LENGTH >= 200)
      assert.ok(done.includes("step") && done.includes("check the class"), `${done}`);
    context.diagnostic(`${new Set(done).size} of ${Object.keys(ACTIONS).length} kinds of action`);
  });
}
