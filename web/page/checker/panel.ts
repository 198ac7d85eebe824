// Shows a run: its controls, its progress, and what came of it.
import type { CheckRequest, Report } from "../../engine/shapes";
import {
  type Child,
  button,
  byId,
  element,
  fill,
  keepingFocus,
  onSinglePress,
  setAttribute,
  setText,
} from "../shared/dom";
import { drawSection, withCode } from "../shared/sections";
import { whenChanged } from "../shared/store";
import { gameCalled, language, say } from "../shared/words";
import { bringTabsIntoView } from "../workbench/tabs";
import type { Outcome, Run } from "./run";

/** What the buttons and the progress bar are about. */
export type Activity = Pick<Run, "isRunning" | "progress" | "stop">;

interface Parts {
  run: Activity;
  /** Element ids. */
  ids: { start: string; stop: string; progress: string; outcome: string };
  start(): void;
  drawReport(report: Report, request: CheckRequest): Child[];
  /** For scripts. Without a report, it gives those of a run that was not judged. */
  attributes(report?: Report): Record<string, string | undefined>;
}

function changesBetween(then: CheckRequest, now: CheckRequest): string[] {
  const isSameGame = gameCalled(then.game) === gameCalled(now.game);
  const changes = {
    source: then.source !== now.source,
    language: then.toolchain !== now.toolchain,
    judge: isSameGame && then.game !== now.game,
    game: !isSameGame && then.problem === now.problem,
    problem: then.problem !== now.problem,
    deal: isSameGame && then.deal !== now.deal,
  };
  return Object.entries(changes).flatMap(([name, hasChanged]) => (hasChanged ? name : []));
}

/** What has changed since a run was asked for. Empty if nothing has. */
export function changesInWords(then: CheckRequest, now: CheckRequest): string {
  const names = changesBetween(then, now).map((name) => say(`page.changed.${name}`));
  return names.length > 0 ? say("page.changed", new Intl.ListFormat(language()).format(names)) : "";
}

export class Panel {
  readonly #parts: Parts;
  readonly #box: HTMLElement;
  #isRunning = false;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#box = byId(parts.ids.outcome);
    onSinglePress(byId(parts.ids.start), parts.start);
    onSinglePress(byId(parts.ids.stop), () => parts.run.stop());
  }

  /** `now` is what a run would be asked at this moment. */
  draw(now: CheckRequest, outcome: Outcome | undefined): void {
    const then = outcome && "request" in outcome ? outcome.request : now;
    this.#drawControls(this.#parts.run.isRunning);
    this.#drawProgress();
    keepingFocus(
      () => {
        this.#drawOutcome(outcome, language(), outcome?.is === "notice" && say(...outcome.words));
        this.#drawChanges(changesBetween(then, now).join(" "), changesInWords(then, now), outcome);
      },
      () => byId(this.#parts.run.isRunning ? this.#parts.ids.stop : this.#parts.ids.start),
    );
  }

  readonly #drawControls = whenChanged((isRunning: boolean) => {
    const { start, stop, progress } = this.#parts.ids;
    keepingFocus(
      () => {
        byId(start).hidden = isRunning;
        byId(stop).hidden = byId(progress).hidden = !isRunning;
      },
      () => byId(isRunning ? stop : start),
    );
  });

  #drawProgress(): void {
    const { progress } = this.#parts.run;
    const [bar, words] = byId(this.#parts.ids.progress).children;
    setAttribute(bar, "value", progress?.share?.toString());
    setText(words, progress ? say(...progress.words) : "");
  }

  #contentsOf(outcome: Outcome): Child[] {
    switch (outcome.is) {
      case "reported":
        return this.#parts.drawReport(outcome.report[language()], outcome.request);
      case "unjudged": {
        const reason = element("p", "", ...withCode(say(...outcome.words)));
        return [element("section", "", element("h2", "", say("page.unjudged")), reason)];
      }
      case "refused":
        return [element("p", "refusal", outcome.message)];
      case "notice":
      case "running": {
        const verdict = outcome.verdict && drawSection(outcome.verdict[language()]);
        const note =
          outcome.is === "notice" ? say(...outcome.words) : verdict && say("page.seeking");
        return [verdict, note && element("p", "soft", note)];
      }
    }
  }

  readonly #drawOutcome = whenChanged((outcome: Outcome | undefined) => {
    const wasRunning = this.#isRunning;
    this.#isRunning = outcome?.is === "running";
    fill(this.#box, ...(outcome ? this.#contentsOf(outcome) : []));
    const report = outcome?.is === "reported" ? outcome.report[language()] : undefined;
    const isFinished = outcome !== undefined && "request" in outcome;
    for (const [name, value] of Object.entries(this.#parts.attributes(report)))
      setAttribute(this.#box, `data-${name}`, isFinished ? value : undefined);
    if (this.#isRunning) this.#box.parentElement?.scrollTo(0, 0);
    if (
      wasRunning &&
      (isFinished || outcome?.is === "refused" || this.#box.querySelector("section"))
    )
      bringTabsIntoView();
  });

  readonly #drawChanges = whenChanged((changes: string, words: string) => {
    this.#box.querySelector(".changed")?.remove();
    setAttribute(this.#box, "data-changed", changes || undefined);
    if (!changes) return;
    const note = element("span", "", words);
    this.#box.prepend(
      element("div", "changed", note, button(say("page.again"), this.#parts.start)),
    );
  });
}
