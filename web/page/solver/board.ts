// The cards on the table, and the switch between watching the best game and playing one's own.
import { Refusal } from "../../engine/engine";
import type { Position, Solution } from "../../engine/shapes";
import { drawZone } from "../shared/cards";
import { byId, fill, keepingFocus, setAttribute, setText } from "../shared/dom";
import { whenChanged } from "../shared/store";
import { Inquiry } from "./inquiry";
import { drawPlaying } from "./playing";
import { type Sitting, change, sittingAt } from "./state";
import { drawWatching } from "./watching";

const positions = new Inquiry("position");

const drawPosition = whenChanged((position: Position, sitting: Sitting) => {
  const showAll = sitting.showsAllCards
    ? undefined
    : () => change(sitting, { showsAllCards: true });
  setText(byId("status"), position.status);
  keepingFocus(
    () => fill(byId("zones"), ...position.zones.map((zone) => drawZone(zone, showAll))),
    () => byId("zones").querySelector("[tabindex]"),
  );
});

export function drawBoard(game: string, { deal, steps: best }: Solution): void {
  const sitting = sittingAt(game, deal);
  const isPlaying = sitting.mode === "playing";
  const steps = isPlaying ? sitting.played : best.slice(0, sitting.watched);
  const position = positions.replyTo({ game, deal, steps });
  if (position instanceof Refusal) return setText(byId("remark"), position.message);

  byId("stage").classList.toggle("playing", isPlaying);
  setAttribute(byId("watch"), "aria-pressed", !isPlaying);
  setAttribute(byId("play"), "aria-pressed", isPlaying);
  byId("watch").onclick = () => change(sitting, { mode: "watching" });
  byId("play").onclick = () => change(sitting, { mode: "playing" });
  if (position) drawPosition(position, sitting);
  if (isPlaying) drawPlaying(sitting, position);
  else drawWatching(sitting, best, position);
}
