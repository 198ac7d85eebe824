// The ways to enter a deal, and to pass it on as a link.
import { askEngine } from "../../engine/engine";
import type { Game } from "../../engine/shapes";
import { currentDeal, currentGame, go, linkTo, move, place } from "../frame/place";
import { refuseLongPastes } from "../shared/deal-box";
import { byId, drawButtons, setValue } from "../shared/dom";
import { together, whenChanged, whileBusy } from "../shared/store";
import { language, say } from "../shared/words";
import { copy } from "./clipboard";
import { solver } from "./state";

/** Half a deal is a bad deal, so the engine is asked only after a pause. */
const PAUSE_MS = 150;

const dealBox = byId<HTMLTextAreaElement>("deal");
const sizeBox = byId<HTMLInputElement>("size");
let keystrokes = 0;

const drawGame = whenChanged((game: Game) => {
  byId("rules").textContent = game.rules;
  byId("deal-label").textContent = say("page.paste", game.largest);
  drawButtons(byId("examples"), game.examples, (button, deal, index) => {
    button.textContent = say("page.example", index + 1);
    button.onclick = () => go({ deal });
  });
  Object.assign(sizeBox, { min: game.step, step: game.step, max: game.largest });
});

const drawSize = whenChanged((size: number) => (sizeBox.valueAsNumber = size));

export function drawEntry(game: Game, deal: string): void {
  drawGame(game);
  drawSize(game.size, game.name);
  setValue(dealBox, deal);
}

async function type(deal: string): Promise<void> {
  const keystroke = ++keystrokes;
  together(() => {
    solver.update({ isTyping: true });
    move({ deal });
  });
  await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  if (keystroke === keystrokes) solver.update({ isTyping: false });
}

async function shuffle(): Promise<void> {
  const asked = place.value;
  const { deal } = await askEngine(language(), "shuffle", {
    game: currentGame().name,
    size: sizeBox.valueAsNumber,
    seed: Math.floor(Math.random() * 2 ** 32),
  });
  if (place.value === asked) go({ deal });
}

/** Not from the address, which may still hold the deal before. */
async function link(): Promise<string> {
  const details = { game: currentGame().name, deal: currentDeal() };
  const { deal } = await askEngine(language(), "answer", details).catch(() => details);
  return location.href.split("#")[0] + linkTo(details.game, deal);
}

dealBox.oninput = () => whileBusy(type(dealBox.value));
refuseLongPastes(dealBox, () => place.update({ hasOverflowed: true }));
byId("shuffle").onclick = () => sizeBox.reportValidity() && whileBusy(shuffle());
byId("link").onclick = () => copy(link(), byId("link"));
