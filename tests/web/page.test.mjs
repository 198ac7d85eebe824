// Drives build/web/index.html, opened from disk, in headless Chromium.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { launch, settled } from "./browser.mjs";

const address = new URL("../../build/web/index.html", import.meta.url).href;
const browser = await launch();
after(() => browser.close());

async function click(page, name) {
  await page.getByRole("button", { name }).first().click();
  await settled(page);
}

async function enter(page, deal) {
  await page.fill("#deal", deal);
  await settled(page);
}

async function openFirstTrap(page) {
  await page.click("#traps-fold > summary");
  await page.click("#traps summary");
}

function scenario(title, steps, { hash = "", ...options } = {}) {
  test(title, async () => {
    const page = await browser.newPage({ locale: "en-US", offline: true, ...options });
    const requests = [];
    page.on("request", (one) => /^(file|blob|data):/.test(one.url()) || requests.push(one.url()));
    await page.goto(address + hash);
    await settled(page);
    await steps(page, (id) => page.textContent(`#${id}`));
    assert.deepEqual(requests, []);
    await page.close();
  });
}

scenario("the judges' examples", async (page, text) => {
  for (const [game, answers] of [
    ["Two piles", ["7", "6"]],
    ["n + 1", ["5", "2", "4", "1"]],
  ]) {
    await click(page, game);
    for (const [index, answer] of answers.entries()) {
      await click(page, `Example ${index + 1}`);
      assert.equal(await text("answer"), answer);
    }
  }
});

scenario("a bad deal gets the command line's message, as text", async (page, text) => {
  await enter(page, "3\n3 2 5\n<img src=x>");
  assert.equal(await text("message"), "line 3: found `<`; expected a whole number, with no sign");
  assert.equal(await page.isVisible("#results"), false);
  await click(page, "한국어");
  assert.match(await text("message"), /^3번 줄/);
  await enter(page, "예제 입력 1\n3\n3 2 5\n2 4 1");
  assert.deepEqual([await text("answer"), await text("message")], ["7", ""]);
});

scenario("a game of two piles by clicks, with a mistake", async (page, text) => {
  for (const name of [
    "Play it yourself",
    "Discard both",
    "Undo",
    "Score the right 2",
    "Discard both",
  ]) {
    await click(page, name);
  }
  await click(page, "Hint");
  assert.match(await text("remark"), /Score the right 1.* 3\./);
  await click(page, "Score the right 1");
  assert.match(
    await text("remark"),
    /Your score: 3\. The best: 7\. The first loss was move 2, "Discard both"/,
  );
});

scenario("a game of n + 1 by hints, with the keyboard", async (page, text) => {
  await click(page, "n + 1");
  await click(page, "Play it yourself");
  while ((await page.locator("#choices button").count()) > 0) {
    for (const control of ["#hint", ".hinted"]) {
      await page.press(control, "Enter");
      await settled(page);
    }
  }
  assert.equal(await text("remark"), "Your round: 5. The best: 5. A perfect game!");
});

scenario("stepping, autoplay and pointing at cells", async (page, text) => {
  await click(page, "Next");
  assert.equal(await text("status"), "Score 2");
  assert.equal(await page.getAttribute(".current", "data-step"), "1");
  await click(page, "Autoplay");
  await page.getByText("Score 7.").waitFor();
  await page.hover('[data-cell="0,0"]');
  assert.match(await text("caption"), /^\(0, 0\) = 7: the right 2 is below the left 3/);
  await page.mouse.move(0, 0);
  await page.press("#picture", "ArrowRight");
  assert.match(await text("caption"), /^\(0, 1\) = 5/);
  assert.equal(await page.getAttribute(".origin", "data-cell"), "1,1");
});

scenario(
  "a stored link opens, and the link follows the deal",
  async (page, text) => {
    assert.equal(await page.inputValue("#deal"), "2, [1, 2, 5, 6, 3, 4]");
    assert.equal(await text("sentence"), "최대 3라운드까지 갈 수 있습니다.");
    await enter(page, "0 [1,6,2,3,4,5]");
    assert.ok(page.url().endsWith("#game=n-plus-one&deal=6+0+1+6+2+3+4+5"));
  },
  { hash: "#game=n-plus-one&deal=6+2+1+2+5+6+3+4", locale: "ko-KR" },
);

scenario(
  "a deal that exposes a mistake can be copied",
  async (page) => {
    const copied = async (name) => {
      await page.getByRole("button", { name, exact: true }).first().click();
      await page.waitForSelector(`button[data-done]:text-is("${name}")`);
      return page.evaluate(() => navigator.clipboard.readText());
    };
    await openFirstTrap(page);
    assert.deepEqual(
      [await copied("input"), await copied("left"), await copied("return")],
      ["1\n1\n1\n", "[1]", "0"],
    );
    await page.fill("#deal", "[9], [8]"); // and the link is copied before the answer has come
    assert.match(await copied("Copy link"), /#game=two-piles&deal=1\+9\+8$/);
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

scenario(
  "the largest deal fits a phone, and a larger one gets the limit",
  async (page, text) => {
    for (const [game, size] of [
      ["n + 1", "36"],
      ["n + 1", "1998"],
      ["Two piles", "2000"],
    ]) {
      await click(page, game);
      await page.fill("#size", size);
      await click(page, "Shuffle");
      assert.match(await text("answer"), /^\d+$/);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);
    }
    await enter(page, `${"1 ".repeat(2001)}\n`.repeat(2));
    assert.match(await text("message"), /at most 2000 cards/);
    await enter(page, "2000000\n1 2");
    assert.match(await text("message"), /expected 1 to 2000$/);
  },
  { viewport: { width: 375, height: 700 }, colorScheme: "dark" },
);

scenario("Back brings my deal back", async (page) => {
  await openFirstTrap(page);
  for (const name of ["Example 2", /^Open$/, "n + 1"]) {
    await enter(page, "mine\n[9, 9], [8, 1]");
    await click(page, name);
    await page.goBack();
    await page.waitForFunction(() => document.querySelector("#answer").textContent === "9");
    assert.equal(await page.inputValue("#deal"), "mine\n[9, 9], [8, 1]");
  }
});

scenario("the language survives a reload, and a game a look at the other", async (page, text) => {
  for (const name of ["Play it yourself", "Score the right 2", "n + 1", "Two piles"])
    await click(page, name);
  assert.equal(await text("status"), "Score 2");
  await click(page, "한국어");
  await page.reload();
  await page.getByText("최고 점수는 7점입니다.").waitFor();
});

scenario("a double click plays one move, and Undo stays where it is", async (page) => {
  await click(page, "Play it yourself");
  const undoAt = await page.locator("#undo").boundingBox();
  await page.getByRole("button", { name: "Discard the left" }).dblclick({ delay: 150 });
  await settled(page);
  assert.equal(await page.locator("#zones .card").count(), 5);
  assert.deepEqual(await page.locator("#undo").boundingBox(), undoAt);
});

scenario(
  "n + 1 by its number, on a phone: the whole hand, the whole table, and readable text",
  async (page) => {
    await page.fill("#size", "120");
    await click(page, "Shuffle");
    assert.equal(
      await page.locator("#zones .zone").first().locator(".card:not(.back)").count(),
      40,
    );
    assert.equal(
      await page
        .locator("#sections .scroll")
        .first()
        .evaluate((box) => box.scrollWidth - box.clientWidth),
      0,
    );
    await click(page, "Example 1");
    assert.ok(
      await page
        .locator("#picture svg")
        .evaluate((svg) => (13 * svg.clientWidth) / svg.viewBox.baseVal.width >= 11),
    );
  },
  { hash: "#game=258707", viewport: { width: 375, height: 700 } },
);

scenario("a deck under two piles suggests the other game", async (page, text) => {
  await enter(page, "2, [1, 2, 5, 6, 3, 4]");
  await click(page, "Open it there");
  assert.equal(await text("answer"), "3");
});

scenario("the picture can be saved", async (page) => {
  for (const [name, start] of [
    ["Save PNG", "PNG"],
    ["Save SVG", "svg"],
  ]) {
    const [download] = await Promise.all([page.waitForEvent("download"), click(page, name)]);
    assert.equal(readFileSync(await download.path(), "latin1").slice(1, 4), start);
  }
});

scenario("a deal stays with its game, however soon I leave", async (page) => {
  await page.evaluate(() => {
    const box = document.querySelector("#deal");
    box.value = "[9, 9], [8, 1]";
    box.dispatchEvent(new Event("input"));
    document.querySelector("#view-check").click();
    document.querySelector("#games button:nth-child(2)").click();
  });
  await settled(page);
  await click(page, "Solve a deal");
  assert.match(await page.inputValue("#deal"), /^4, \[3, 6, 7/);
  await click(page, "Two piles");
  assert.equal(await page.inputValue("#deal"), "[9, 9], [8, 1]");
});

scenario("a reply to an old question is dropped", async (page, text) => {
  const example = await page.inputValue("#deal");
  await page.evaluate(() => {
    for (const control of ["#shuffle", "#games button:nth-child(2)"])
      document.querySelector(control).click();
  });
  await settled(page);
  assert.equal(await text("answer"), "5");
  await click(page, "Two piles");
  assert.equal(await page.inputValue("#deal"), example);
});

scenario("five clicks in one place make the same move five times", async (page, text) => {
  await enter(page, "[1, 9, 1, 9, 1, 7], [5, 5, 5, 5, 5, 5]"); // scoring comes and goes
  await click(page, "Play it yourself");
  await page.getByRole("button", { name: "Discard the left" }).hover();
  for (let clickCount = 1; clickCount <= 5; clickCount++) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await settled(page);
  }
  assert.equal(await text("zones"), "Left7Right555555");
});

scenario("moves clicked before the engine replies are made, if allowed", async (page, text) => {
  await enter(page, "[5, 5, 5], [1, 2, 9]");
  await click(page, "Play it yourself");
  await page.getByRole("button", { name: "Score the right" }).evaluate((move) => {
    for (let count = 0; count < 3; count++) move.click();
  });
  await settled(page);
  assert.deepEqual([await text("status"), await text("zones")], ["Score 3", "Left555Right9"]);
});

scenario(
  "a long hand is cut, so that the moves and the drawn cards share a screen",
  async (page) => {
    await page.fill("#size", "996");
    for (const name of ["Shuffle", "Play it yourself"]) await click(page, name);
    const [hand, drawn] = [0, 1].map((index) => page.locator("#zones .zone").nth(index));
    const [top, bottom] = [await page.locator("#choices").boundingBox(), await drawn.boundingBox()];
    assert.ok(bottom.y + bottom.height - top.y < 700);
    await click(page, "Show 292 more cards");
    assert.equal(await hand.locator(".card").count(), 332);
  },
  { hash: "#game=258707", viewport: { width: 375, height: 700 } },
);

scenario("the longest answer stays on one line, inside its box", async (page, text) => {
  await enter(page, `${"1000000000 ".repeat(2000)}\n${"999999999 ".repeat(2000)}`);
  assert.equal(await text("answer"), "1999999998000");
  for (const width of [375, 1200]) {
    await page.setViewportSize({ width, height: 700 });
    const lines = await page.locator("#answer").evaluate((answer) => {
      const range = new Range();
      range.selectNodeContents(answer);
      return [...range.getClientRects()].map((line) => line.width);
    });
    assert.equal(lines.length, 1);
    assert.ok(lines[0] < (await page.locator("#verdict").boundingBox()).width);
  }
});

scenario(
  "a paste of a million cards is refused before it gets into the box",
  async (page, text) => {
    const before = await page.inputValue("#deal");
    await page.evaluate(() => navigator.clipboard.writeText("1 ".repeat(1e6)));
    await page.press("#deal", "Control+v");
    assert.match(await text("message"), /at most 2000 cards/);
    assert.deepEqual([await page.inputValue("#deal"), await text("answer")], [before, "?"]);
    await click(page, "Example 1");
    assert.deepEqual([await text("message"), await text("answer")], ["", "7"]);
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

scenario("going where I am adds nothing to the history", async (page) => {
  const steps = () => page.evaluate(() => history.length);
  const before = await steps();
  for (const name of ["Example 2", "Example 2", "Solve a deal", "Two piles"])
    await click(page, name);
  assert.equal(await steps(), before + 1);
});

scenario("a reload keeps the game in play, and the other game's deal", async (page, text) => {
  await click(page, "n + 1");
  await enter(page, "2, [1, 2, 5, 6, 3, 4]");
  for (const name of ["Two piles", "Play it yourself", "Score the right 2"])
    await click(page, name);
  await page.reload();
  await settled(page);
  assert.deepEqual([await text("status"), await page.isVisible("#undo")], ["Score 2", true]);
  await click(page, "n + 1");
  assert.equal(await page.inputValue("#deal"), "2, [1, 2, 5, 6, 3, 4]");
});

scenario("the explanation is folded, and what I opened stays open", async (page) => {
  const opened = () => page.locator("#sections details[open]").count();
  assert.equal(await opened(), 1);
  await page.locator("#sections summary").last().click();
  await click(page, "Example 2");
  assert.equal(await opened(), 2);
});

scenario("a game in play survives a look at another deal", async (page, text) => {
  await enter(page, "[9, 9, 9], [1, 2, 3]");
  await click(page, "Play it yourself");
  await click(page, "Discard the left");
  const zones = await text("zones");
  await click(page, "Example 1");
  await click(page, "Discard the left");
  await page.goBack();
  await settled(page);
  assert.equal(await text("zones"), zones);
});

scenario("five clicks in one place make five moves of n + 1", async (page, text) => {
  await click(page, "n + 1");
  await enter(page, "18, [1,18,2,17,3,16,4,15,5,14,6,13,7,12,8,11,9,10]");
  await click(page, "Play it yourself");
  const positions = [];
  for (const isQuick of [false, true]) {
    await page.click("#restart");
    await settled(page);
    for (let count = 1; count <= 5; count++) {
      await page.locator("#choices button").first().hover();
      await page.mouse.down({ clickCount: isQuick ? count : 1 });
      await page.mouse.up({ clickCount: isQuick ? count : 1 });
      await settled(page);
    }
    positions.push(await text("zones"));
  }
  assert.equal(positions[1], positions[0]);
});
