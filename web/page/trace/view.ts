// Steps through the trace of the last run, forward and back.
import type { CheckRequest, Report } from "../../engine/shapes";
import type { Cell, Trace } from "../../engine/trace";
import { draft } from "../checker/draft";
import { changesInWords } from "../checker/panel";
import { type Outcome, type Run, currentRequest, fullRun, ownRun } from "../checker/run";
import { button, byId, fill, keepingFocus, setAttribute, setText, setValue } from "../shared/dom";
import { withCode } from "../shared/sections";
import { Store, together, whenChanged } from "../shared/store";
import { type Words, language, say } from "../shared/words";
import { bringTabsIntoView, currentTab, openTab } from "../workbench/tabs";
import { stepThatSet, valueIn } from "./history";
import { drawLines, drawState, sentenceOf } from "./step";
import { drawSummary } from "./summary";
import { cellName, findCell } from "./variables";

interface Shown {
  report: Report;
  request: CheckRequest;
  trace?: Trace;
}

const panel = byId("trace");
const slider = byId<HTMLInputElement>("trace-slider");
const stateBox = byId("trace-state");

/** Where the reader is, in the trace of that outcome. */
const place = new Store<{ outcome?: Outcome; step: number; remark?: Words }>({ step: 0 });

/** The run that was last started, or whose report last came. */
let latest: Run = fullRun;
const seen = new Map<Run, Outcome | undefined>();

function followRuns(): void {
  for (const run of [ownRun, fullRun]) {
    const { outcome } = run.value;
    if (seen.get(run) !== outcome && (run.isRunning || outcome?.is === "reported")) latest = run;
    seen.set(run, outcome);
  }
}

function shown(): Shown | undefined {
  const { outcome } = latest.value;
  if (outcome?.is !== "reported") return undefined;
  const report = outcome.report[language()];
  return { report, request: outcome.request, trace: report.trace };
}

const hasMoved = (): boolean => place.value.outcome === latest.value.outcome;
const currentStep = (): number => (hasMoved() ? place.value.step : 0);

function go(step: number, remark?: Words): void {
  const last = (shown()?.trace?.steps.length ?? 1) - 1;
  place.update({ outcome: latest.value.outcome, step: Math.max(0, Math.min(last, step)), remark });
}

function choose(trace: Trace, cell: Cell): void {
  const now = currentStep();
  const name = cellName(cell, valueIn(trace, trace.steps[now], cell[0]));
  const step = stepThatSet(trace, cell, now);
  go(step ?? now, [step === undefined ? "page.trace.never-set" : "page.trace.set-here", name]);
}

/** For the editor, while the steps are in view and it still has that source. */
export function runningLine(source: string): number | undefined {
  const { trace, request } = shown() ?? {};
  const isStepping = currentTab() === "steps" && request?.source === source;
  return isStepping ? trace?.steps[currentStep()].line : undefined;
}

/** A button for the report of `run`. */
export function offerTrace(run: Run, id: string): HTMLElement {
  const show = (): void => {
    latest = run;
    together(() => {
      go(currentStep());
      openTab("steps");
    });
    bringTabsIntoView();
    byId("trace-next").focus({ preventScroll: true });
  };
  return button(say("page.trace.open"), show, { id, className: "main" });
}

const drawTop = whenChanged((report: Report) => {
  fill(byId("trace-summary"), ...drawSummary(report, latest === ownRun));
  stateBox.style.minHeight = "";
});

const drawStep = whenChanged(
  (trace: Trace, source: string, now: number, hasFix: boolean, remark?: Words) => {
    slider.max = String(trace.steps.length - 1);
    setValue(slider, String(now));
    const count = say("page.trace.count", now + 1, trace.steps.length);
    setText(byId("trace-count"), count);
    setAttribute(slider, "aria-valuetext", count);
    for (const id of ["first", "back"])
      setAttribute(byId(`trace-${id}`), "aria-disabled", now === 0);
    for (const id of ["next", "last"])
      setAttribute(byId(`trace-${id}`), "aria-disabled", now === trace.steps.length - 1);
    fill(byId("trace-lines"), ...drawLines(source, trace.steps[now].line));
    fill(
      byId("trace-sentence"),
      ...withCode(remark ? `${say(...remark)} ` : ""),
      ...sentenceOf(trace, now),
    );

    const focused = (document.activeElement as HTMLElement | null)?.dataset.cell;
    const told = hasFix ? trace : { ...trace, companion: undefined }; // its rounds show the method
    keepingFocus(
      () => fill(stateBox, ...drawState(told, now, { go, choose: (cell) => choose(trace, cell) })),
      () => (focused && findCell(stateBox, focused)) || slider,
    );
    // It never shrinks, or the page would scroll under the pointer.
    stateBox.style.minHeight = `${stateBox.offsetHeight}px`;
  },
);

function remarkOn({ trace, report, request }: Shown): string {
  if (!trace) return say(report.is_too_large_to_trace ? "page.trace.too-large" : "page.trace.none");
  if (request.source !== draft.value.source) return say("page.trace.old");
  const use = latest === ownRun ? "page.trace.own-use" : "page.trace.use";
  return changesInWords(request, currentRequest(request.deal)) || say(use);
}

export function drawTrace(): void {
  followRuns();
  const now = shown();
  panel.hidden = now?.report.expected === undefined;
  setAttribute(panel, "data-steps", now?.trace?.steps.length.toString());
  if (!now) return;
  const { trace, report, request } = now;
  drawTop(report);
  byId("trace-body").hidden = byId("trace-controls").hidden = !trace;
  setText(byId("trace-use"), remarkOn(now));
  panel.classList.toggle("of-other-source", request.source !== draft.value.source);
  if (!trace) return;
  const { opened } = latest.value;
  const hasFix = opened.includes("fix");
  // That step gives the cause away.
  byId("trace-blamed").hidden = trace.blamed === undefined || !opened.includes("cause");
  keepingFocus(
    () => (byId("trace-withheld").hidden = !trace.companion || hasFix),
    () => byId("trace-next"),
  );
  drawStep(
    trace,
    request.source,
    currentStep(),
    hasFix,
    hasMoved() ? place.value.remark : undefined,
  );
}

const MOVES: Record<string, () => number> = {
  first: () => 0,
  back: () => currentStep() - 1,
  next: () => currentStep() + 1,
  last: () => Infinity,
  blamed: () => shown()?.trace?.blamed ?? 0,
};
const KEYS: Record<string, (() => number) | undefined> = {
  Home: MOVES.first,
  ArrowLeft: MOVES.back,
  ArrowRight: MOVES.next,
  End: MOVES.last,
};

for (const [name, target] of Object.entries(MOVES))
  byId(`trace-${name}`).onclick = () => go(target());
byId("trace-open-fix").onclick = () => latest.update({ opened: [...latest.value.opened, "fix"] });
slider.oninput = () => go(Number(slider.value));
byId("panel-steps").onkeydown = (event) => {
  const target = KEYS[event.key];
  if (!target || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  go(target());
};
