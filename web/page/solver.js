// A deal of one's own: its answer, its explanation and its link.
import { setBoard } from "./board.js";
import { ask, button, byId, copy, gameCalled, say } from "./common.js";
import { showPicture } from "./picture.js";
import { go, place, remember } from "./place.js";
import { drawSection } from "./sections.js";
import { drawTraps } from "./traps.js";

const dealBox = /** @type {HTMLTextAreaElement} */ (byId("deal"));
const sizeBox = /** @type {HTMLInputElement} */ (byId("size"));
const methodBox = /** @type {HTMLSelectElement} */ (byId("method"));
let latest = 0; // only the last request may draw
let typing = 0;

/** @param {Error} fault */
function showRefusal(fault) {
  byId("message").textContent = fault.message;
  const other = gameCalled(String(fault.cause));
  if (!other) return;
  byId("message").append(" ", button(say("page.other-game", other.title), () => go({ word: other.name, deal: dealBox.value })));
}

async function solve() {
  const request = ++latest;
  const details = { game: place.game.name, deal: dealBox.value, method: methodBox.value };
  document.body.setAttribute("aria-busy", "true");
  // The explanation of a large deal takes far longer than its answer.
  const early = await ask("answer", details).catch(() => null);
  if (request !== latest) return;
  remember(details.deal, early?.deal);
  if (early) byId("answer").textContent = String(early.answer);
  byId("sentence").textContent = "";
  const reply = await ask("solution", details).catch((/** @type {Error} */ fault) => fault);
  if (request !== latest) return;

  const refused = reply instanceof Error;
  dealBox.setAttribute("aria-invalid", String(refused));
  byId("results").hidden = refused;
  byId("answer").textContent = refused ? "?" : String(reply.answer);
  if (refused) {
    showRefusal(reply);
  } else {
    byId("message").textContent = reply.warning;
    byId("sentence").textContent = reply.sentence;
    byId("sections").replaceChildren(...reply.sections.slice(1).map(drawSection));
    showPicture(reply.picture);
    await setBoard(details.game, reply);
  }
  if (request === latest) document.body.setAttribute("aria-busy", "false");
}

async function shuffle() {
  if (!sizeBox.reportValidity()) return;
  document.body.setAttribute("aria-busy", "true");
  const { game } = place;
  const { deal } = await ask("shuffle", { game: game.name, size: sizeBox.valueAsNumber, seed: Math.floor(Math.random() * 2 ** 32) });
  if (game === place.game) go({ deal });
}

export function showSolver() {
  const { game } = place;
  byId("rules").textContent = game.rules;
  if (byId("examples").dataset.shown !== game.title) {
    byId("examples").dataset.shown = game.title;
    byId("examples").replaceChildren(...game.examples.map((deal, index) => button(say("page.example", index + 1), () => go({ deal }))));
    byId("traps").replaceChildren(...drawTraps(game, (deal) => (go({ deal }), dealBox.focus())));
    Object.assign(sizeBox, { min: game.step, step: game.step, max: game.largest, value: game.size });
  }
  methodBox.hidden = !game.tables;
  dealBox.value = place.deal;
  return solve();
}

dealBox.oninput = () => {
  document.body.setAttribute("aria-busy", "true");
  ++latest;
  place.deal = dealBox.value;
  clearTimeout(typing);
  typing = window.setTimeout(solve, 150);
};
methodBox.onchange = solve;
byId("shuffle").onclick = shuffle;
// From the box itself: the address may still hold the deal before.
byId("link").onclick = () => {
  const details = { game: place.game.name, deal: dealBox.value };
  const link = ask("answer", details)
    .catch(() => details)
    .then(({ deal }) => `${location.href.split("#")[0]}#${new URLSearchParams({ ...details, deal })}`);
  copy(link, byId("link"));
};
