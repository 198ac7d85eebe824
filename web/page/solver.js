// The choice of game and deal, the answer, the explanation and the link.
/* global ask, say, byId, element, button, settings, showPicture, setBoard */
"use strict";

const dealBox = /** @type {HTMLTextAreaElement} */ (byId("deal"));
const sizeBox = /** @type {HTMLInputElement} */ (byId("size"));
const methodBox = /** @type {HTMLSelectElement} */ (byId("method"));
const page = {
  /** @type {Game[]} */
  games: [],
  game: "",
  /** @type {Record<string, string>} What was typed for each game. */
  drafts: {},
  request: 0,
  typing: 0,
};

function currentGame() {
  return page.games.find((game) => game.name === page.game) ?? page.games[0];
}

/**
 * @param {string} text
 * @param {HTMLElement} pressed
 */
async function copy(text, pressed) {
  try {
    await navigator.clipboard.writeText(text);
    pressed.dataset.done = say("page.copied");
    setTimeout(() => delete pressed.dataset.done, 1500);
  } catch {
    window.prompt(say("page.copy-by-hand"), text); // a page on plain http has no clipboard
  }
}

/** @param {Table} table */
function drawTable({ alignment, rows, marked }) {
  const lines = rows.map((row, line) => {
    const cells = row.map((cell, column) => {
      const stands_out = marked.some(([i, j]) => i === line && j === column);
      const kind = `${alignment[column] === "r" ? "number" : ""} ${stands_out ? "marked" : ""}`;
      return element(line === 0 ? "th" : "td", kind, cell);
    });
    return element("tr", "", ...cells);
  });
  return element("div", "scroll", element("table", "", ...lines));
}

/** @param {Section} section */
function drawSection({ title, paragraphs, table }) {
  const made = element("section", "panel", element("h2", "", title));
  made.append(...paragraphs.map((paragraph) => element("p", "", paragraph)));
  if (table.rows.length > 0) made.append(drawTable(table));
  return made;
}

/** @param {Trap} trap */
function drawTrap(trap) {
  const open = () => {
    useDeal(trap.lists);
    dealBox.focus();
  };
  return element(
    "li",
    "panel",
    element("h3", "", trap.id),
    element("p", "", trap.idea),
    element("code", "", trap.lists),
    element("p", "soft", say("page.trap-answers", trap.right, trap.wrong)),
    element(
      "div",
      "row",
      button(say("page.open"), open),
      button(say("page.copy-lists"), (pressed) => copy(`${trap.lists}\t${trap.right}`, pressed)),
      button(say("page.copy-plain"), (pressed) => copy(trap.plain, pressed)),
    ),
  );
}

async function solve() {
  const request = ++page.request;
  const { name } = currentGame();
  page.drafts[name] = dealBox.value;
  document.body.setAttribute("aria-busy", "true");
  const details = { game: name, deal: dealBox.value, method: methodBox.value };
  // The explanation of a large deal takes far longer than its answer.
  const early = await ask("answer", details).catch(() => null);
  if (request !== page.request) return;
  if (early) byId("answer").textContent = String(early.answer);
  byId("sentence").textContent = "";
  const reply = await ask("solution", details).catch((/** @type {Error} */ fault) => fault);
  if (request !== page.request) return;

  const refused = reply instanceof Error;
  byId("message").textContent = refused ? reply.message : reply.warning;
  dealBox.setAttribute("aria-invalid", String(refused));
  byId("results").hidden = refused;
  byId("answer").textContent = refused ? "?" : String(reply.answer);
  byId("sentence").textContent = refused ? "" : reply.sentence;
  const link = new URLSearchParams({ game: name, deal: refused ? details.deal : reply.deal });
  if (!refused || details.deal.length < 20000) history.replaceState(null, "", "#" + link);
  if (!refused) {
    byId("sections").replaceChildren(...reply.sections.slice(1).map(drawSection));
    showPicture(reply.picture);
    await setBoard(name, reply);
  }
  if (request === page.request) document.body.setAttribute("aria-busy", "false");
}

/** @param {string} deal */
function useDeal(deal) {
  dealBox.value = deal;
  return solve();
}

async function shuffle() {
  if (!sizeBox.reportValidity()) return;
  document.body.setAttribute("aria-busy", "true");
  const seed = Math.floor(Math.random() * 2 ** 32);
  const game = currentGame().name;
  const { deal } = await ask("shuffle", { game, size: sizeBox.valueAsNumber, seed });
  if (game === currentGame().name) useDeal(deal);
}

/** @param {string} name */
function chooseGame(name) {
  page.game = name;
  const game = currentGame();
  for (const [index, tab] of [...byId("games").children].entries()) {
    tab.setAttribute("aria-pressed", String(page.games[index] === game));
  }
  byId("rules").textContent = game.rules;
  byId("examples").replaceChildren(
    ...game.examples.map((deal, index) => button(say("page.example", index + 1), () => useDeal(deal))),
  );
  byId("traps").replaceChildren(...game.traps.map(drawTrap));
  byId("method-choice").hidden = !game.tables;
  Object.assign(sizeBox, { min: game.step, step: game.step, max: game.largest, value: game.size });
  return useDeal(page.drafts[game.name] ?? game.examples[0]);
}

async function translate() {
  const { games, messages } = await ask("games");
  page.games = games;
  settings.messages = messages;
  document.documentElement.lang = settings.language;
  document.title = `cardgame: ${say("page.tagline")}`;
  for (const node of document.querySelectorAll("[data-say]")) {
    node.textContent = say(node.getAttribute("data-say") ?? "", games[0].largest);
  }
  for (const node of document.querySelectorAll("[data-label]")) {
    node.setAttribute("aria-label", say(node.getAttribute("data-label") ?? ""));
  }
  byId("language").textContent = settings.language === "ko" ? "English" : "한국어";
  byId("games").replaceChildren(
    ...games.map((game) =>
      button(element("span", "", game.title, element("small", "", game.source)), () =>
        chooseGame(game.name),
      ),
    ),
  );
}

/** A link is #game=GAME&deal=DEAL, with the deal in any form that the reader takes. */
async function followLink() {
  document.body.setAttribute("aria-busy", "true");
  const link = new URLSearchParams(location.hash.slice(1));
  page.game = link.get("game") ?? page.game;
  const game = currentGame().name;
  const deal = link.get("deal");
  if (deal !== null) page.drafts[game] = (await ask("lists", { game, deal }).catch(() => ({ deal }))).deal;
  return chooseGame(game);
}

dealBox.oninput = () => {
  document.body.setAttribute("aria-busy", "true");
  ++page.request;
  page.drafts[currentGame().name] = dealBox.value;
  clearTimeout(page.typing);
  page.typing = window.setTimeout(solve, 150);
};
methodBox.onchange = solve;
byId("shuffle").onclick = shuffle;
byId("link").onclick = () => copy(location.href, byId("link"));
byId("language").onclick = async () => {
  settings.language = settings.language === "ko" ? "en" : "ko";
  document.body.setAttribute("aria-busy", "true");
  await translate();
  chooseGame(page.game);
};
window.onhashchange = followLink;
translate().then(
  () => {
    byId("starting").remove();
    byId("app").hidden = false;
    return followLink();
  },
  (/** @type {Error} */ fault) => byId("starting").append(" ", fault.message),
);
