// Stepping through the best game.
import type { Position } from "../../engine/shapes";
import { byId, setText } from "../shared/dom";
import { whenChanged } from "../shared/store";
import { say } from "../shared/words";
import { markStep } from "./picture";
import { type Sitting, change, isCurrent } from "./state";

const MOST_FRAMES = 200;
const MOST_SLOW_STEPS = 40;

const slider = byId<HTMLInputElement>("slider");

/** Each step is set off by the drawing of the one before, so a hidden board waits. */
const planAutoplay = whenChanged((sitting: Sitting, total: number) => {
  if (sitting.mode !== "autoplay") return;
  const watched = Math.min(total, sitting.watched + Math.ceil(total / MOST_FRAMES));
  const mode = watched < total ? "autoplay" : "watching";
  const advance = () => isCurrent(sitting) && change(sitting, { watched, mode });
  setTimeout(advance, total > MOST_SLOW_STEPS ? 150 : 900);
});

export function drawWatching(sitting: Sitting, best: string[], position?: Position): void {
  const { watched } = sitting;
  const isRunning = sitting.mode === "autoplay";
  const watch = (step: number): void =>
    change(sitting, { mode: "watching", watched: Math.max(0, Math.min(best.length, step)) });
  const start = (): void =>
    change(sitting, { mode: "autoplay", watched: watched < best.length ? watched : 0 });

  Object.assign(slider, { max: best.length, value: watched });
  setText(byId("counter"), `${watched} / ${best.length}`);
  setText(byId("autoplay"), say(isRunning ? "page.pause" : "page.autoplay"));
  byId("autoplay").onclick = isRunning ? () => watch(watched) : start;
  byId("back").onclick = () => watch(watched - 1);
  byId("forward").onclick = () => watch(watched + 1);
  slider.oninput = () => watch(slider.valueAsNumber);
  if (!position) return;

  const step = best[watched];
  const next = position.choices.find((choice) => choice.step === step)?.label ?? step;
  setText(byId("remark"), step ? say("page.next-move", next) : say("page.finished"));
  markStep(position.mark);
  planAutoplay(sitting, best.length);
}
