// Where the visitor is. It is kept in the address and the history, so Back brings a deal back.
// A link is #game=GAME&deal=DEAL, with the deal in any input form, or #game=GAME&view=check.
import { ask, gameCalled, kept, settings } from "./common.js";

/** @type {Record<string, string>} What was last typed for each game. */
const drafts = {};
let onChange = () => {};
let linkedDeal = "";

export const place = {
  word: "", // the game's name, or its number at a judge
  /** @type {"check" | "solve"} Without the runtimes beside it, the page is first of all a solver. */
  view: SITE ? "solve" : "check",
  get game() {
    return gameCalled(this.word) ?? settings.games[0];
  },
  get deal() {
    return drafts[this.game.name] ?? this.game.examples[0];
  },
  set deal(text) {
    drafts[this.game.name] = text;
    linkedDeal = "";
  },
};

/** @param {"pushState" | "replaceState"} how */
function record(how) {
  const { word, view, deal, game } = place;
  const short = linkedDeal || (deal.length < 20000 ? deal : "");
  const link = new URLSearchParams(view === "check" ? { game: word || game.name, view } : { game: game.name, deal: short });
  history[how]({ word, view, deal }, "", `#${link}`);
}

/**
 * @param {string} typed
 * @param {string=} inShort The same deal, as a link holds it.
 */
export function remember(typed, inShort) {
  place.deal = typed;
  linkedDeal = inShort ?? "";
  record("replaceState");
}

/** @param {{ word?: string, view?: "check" | "solve", deal?: string }} change */
function apply({ word = place.word, view = place.view, deal }) {
  Object.assign(place, { word, view });
  linkedDeal = "";
  if (deal !== undefined) place.deal = deal;
  kept.set("game", word);
}

/** @type {typeof apply} A step that Back undoes. */
export function go(change) {
  record("replaceState");
  apply(change);
  record("pushState");
  onChange();
}

async function follow() {
  document.body.setAttribute("aria-busy", "true");
  if (history.state) {
    apply(history.state);
  } else {
    const link = new URLSearchParams(location.hash.slice(1));
    const deal = link.get("deal");
    const word = link.get("game") ?? (deal === null ? kept.get("game") : null) ?? place.word;
    const view = link.get("view") === "check" ? "check" : link.has("game") || deal !== null ? "solve" : place.view;
    apply({ word, view });
    if (deal !== null) place.deal = (await ask("lists", { game: place.game.name, deal }).catch(() => ({ deal }))).deal;
  }
  onChange();
}

/** @param {() => void} draw */
export function startFollowing(draw) {
  onChange = draw;
  window.onpopstate = follow;
  return follow();
}
