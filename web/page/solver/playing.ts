// Playing a deal oneself.
import type { Choice, Position } from "../../engine/shapes";
import { byId, drawButtons, keepingFocus, setText } from "../shared/dom";
import { say } from "../shared/words";
import { type Sitting, change, sittingAt } from "./state";

/** A double click is one move. A third click shows that the second was meant, and makes up for it. */
function choose(sitting: Sitting, place: number, { detail: clicks }: MouseEvent): void {
  const places = clicks === 2 ? [] : clicks === 3 ? [place, place] : [place];
  change(sitting, { queued: [...sittingAt(sitting.game, sitting.deal).queued, ...places] });
}

/** A click on a place that turns out to have no move is dropped, with those after it. */
function playQueued(sitting: Sitting, { choices }: Position): void {
  const [place, ...queued] = sitting.queued;
  const step = inSteadyOrder(choices).at(place)?.step;
  change(sitting, step ? { played: [...sitting.played, step], queued } : { queued: [] });
}

/** Scoring the right card comes and goes. As the last, it moves no other from under the pointer. */
function inSteadyOrder(choices: Choice[]): Choice[] {
  return [...choices].sort((a, b) => Number(a.step === "right") - Number(b.step === "right"));
}

function drawChoices(sitting: Sitting, position: Position): void {
  const hint = sitting.isHinted ? position.hint : undefined;
  const drawChoice = (button: HTMLElement, { step, label }: Choice, place: number): void => {
    setText(button, label);
    button.classList.toggle("hinted", step === hint?.step);
    button.onclick = (click) => choose(sitting, place, click);
  };
  keepingFocus(
    () => drawButtons(byId("choices"), inSteadyOrder(position.choices), drawChoice),
    () => byId("choices").querySelector("button") ?? byId("play"),
  );
  const remark = position.review?.join(" ") ?? say("page.your-move");
  setText(byId("remark"), hint ? say("page.hint-text", hint.label, hint.why, hint.best) : remark);
}

export function drawPlaying(sitting: Sitting, position?: Position): void {
  byId("hint").onclick = () => change(sitting, { isHinted: true });
  byId("undo").onclick = () => change(sitting, { played: sitting.played.slice(0, -1), queued: [] });
  byId("restart").onclick = () => change(sitting, { played: [], queued: [] });
  if (!position) return;
  if (sitting.queued.length > 0) playQueued(sitting, position);
  else drawChoices(sitting, position);
}
