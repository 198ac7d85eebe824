// The cards on the table: step through the best game, or play your own.
import { ask, button, byId, element, say } from "./common.js";
import { markStep } from "./picture.js";

const slider = /** @type {HTMLInputElement} */ (byId("slider"));
const board = {
  deal: { game: "", deal: "" },
  /** @type {string[]} */
  best: [],
  watched: 0,
  /** @type {string[]} */
  played: [],
  playing: false,
  hinted: false,
  autoplay: 0,
  busy: false,
  stale: false,
};

/** @type {Record<string, Pick<typeof board, "deal" | "watched" | "played" | "playing">>} By game. */
const setAside = {};

/** @param {Zone} zone */
export function drawZone(zone) {
  const cards = zone.cards.map((card, index) =>
    element("li", index < zone.in_play ? "card in-play" : "card", String(card)),
  );
  if (zone.hidden > 0) cards.push(element("li", "card back", `+${zone.hidden}`));
  if (cards.length === 0) cards.push(element("li", "card gap", "–"));
  return element("div", "zone", element("h3", "", zone.label), element("ol", "cards", ...cards));
}

/** @param {Position} position */
function drawChoices(position) {
  const choices = byId("choices");
  const hadFocus = choices.contains(document.activeElement);
  const hint = board.hinted ? position.hint : undefined;
  choices.replaceChildren(
    ...position.choices.map((choice) => {
      const made = button(choice.label, (_, event) => {
        // The second half of a double click would land on a move of the next position.
        if (!board.busy && event.detail < 2) play([...board.played, choice.step]);
      });
      made.className = choice.step === hint?.step ? "hinted" : "";
      return made;
    }),
  );
  if (hadFocus) (choices.querySelector("button") ?? byId("restart")).focus();
  byId("remark").textContent = hint
    ? say("page.hint-text", hint.label, hint.why, hint.best)
    : (position.review ?? [say("page.your-move")]).join(" ");
}

/** @param {Position} position */
function drawPosition(position) {
  byId("status").textContent = position.status;
  byId("zones").replaceChildren(...position.zones.map(drawZone));
  if (board.playing) return drawChoices(position);
  const step = board.best[board.watched];
  const next = position.choices.find((choice) => choice.step === step)?.label ?? step;
  byId("remark").textContent = step ? say("page.next-move", next) : say("page.finished");
  markStep(position.mark);
}

/** One request at a time: a dragged slider would otherwise queue hundreds. */
async function redraw() {
  slider.value = String(board.watched);
  byId("counter").textContent = `${board.watched} / ${board.best.length}`;
  byId("autoplay").textContent = say(board.autoplay ? "page.pause" : "page.autoplay");
  byId("stage").classList.toggle("playing", board.playing);
  byId("watch").setAttribute("aria-pressed", String(!board.playing));
  byId("play").setAttribute("aria-pressed", String(board.playing));
  board.stale = true;
  if (board.busy) return;
  board.busy = true;
  byId("stage").setAttribute("aria-busy", "true");
  try {
    while (board.stale) {
      board.stale = false;
      const steps = board.playing ? board.played : board.best.slice(0, board.watched);
      const position = await ask("position", { ...board.deal, steps });
      if (!board.stale) drawPosition(position);
    }
  } finally {
    board.busy = false;
    byId("stage").setAttribute("aria-busy", "false");
  }
}

function stopAutoplay() {
  clearInterval(board.autoplay);
  board.autoplay = 0;
}

/** @param {number} step */
function watch(step) {
  stopAutoplay();
  board.playing = false;
  board.watched = Math.max(0, Math.min(board.best.length, step));
  redraw();
}

/**
 * @param {string[]} steps
 * @param {boolean} hinted
 */
function play(steps, hinted = false) {
  stopAutoplay();
  Object.assign(board, { playing: true, played: steps, hinted });
  redraw();
}

function toggleAutoplay() {
  if (board.autoplay) return watch(board.watched);
  if (board.watched === board.best.length) board.watched = 0;
  const stride = Math.ceil(board.best.length / 200);
  board.autoplay = window.setInterval(
    () => {
      if (board.busy) return;
      board.watched = Math.min(board.best.length, board.watched + stride);
      if (board.watched === board.best.length) stopAutoplay();
      redraw();
    },
    board.best.length > 40 ? 150 : 900,
  );
  redraw();
}

/**
 * A game in progress survives if the deal is the same, as after a change of language or a look
 * at the other game.
 * @param {string} game
 * @param {Solution} solution
 */
export function setBoard(game, solution) {
  if (game !== board.deal.game || solution.deal !== board.deal.deal) {
    stopAutoplay();
    const { deal, watched, played, playing } = board;
    setAside[deal.game] = { deal, watched, played, playing };
    const earlier = setAside[game]?.deal.deal === solution.deal ? setAside[game] : {};
    Object.assign(board, { deal: { game, deal: solution.deal }, watched: 0, played: [], hinted: false }, earlier);
  }
  board.best = solution.steps;
  slider.max = String(board.best.length);
  return redraw();
}

byId("watch").onclick = () => watch(board.watched);
byId("back").onclick = () => watch(board.watched - 1);
byId("forward").onclick = () => watch(board.watched + 1);
byId("autoplay").onclick = toggleAutoplay;
slider.oninput = () => watch(slider.valueAsNumber);
byId("play").onclick = () => play(board.played);
byId("hint").onclick = () => play(board.played, true);
byId("undo").onclick = () => play(board.played.slice(0, -1));
byId("restart").onclick = () => play([]);
