// Draws one step: its line, what it did, the variables, the calls and the prints so far.
import type { Cell, Step, Trace } from "../../engine/trace";
import { type Child, button, element } from "../shared/dom";
import { drawListing } from "../shared/excerpt";
import { drawSection, withCode } from "../shared/sections";
import { say } from "../shared/words";
import { cellsWritten, printedBy, stackAt, valueIn, variablesOf } from "./history";
import { VariablesView, brief, cellName } from "./variables";

const MOST_CALLS = 8;
const MOST_CELLS_NAMED = 6;
const MOST_TESTS = 3;
const MOST_OF_A_CALLER = 20;

export interface Actions {
  go(step: number): void;
  choose(cell: Cell): void;
}

/** Beside the editor's mark, which a narrow screen has out of sight. */
export function drawLines(source: string, line: number): HTMLElement[] {
  const lines = source.split(/\r\n?|\n/).map((text) => text.replaceAll("\t", "    "));
  const near = [line - 1, line, line + 1];
  const indents = near.map((number) => (lines[number - 1] ?? "").search(/\S/));
  const indent = Math.min(...indents.filter((width) => width >= 0));
  return near.map((number) => {
    const text = lines[number - 1];
    const label = element("small", "", text === undefined ? "" : String(number));
    const code = element("span", "", brief(text?.slice(indent) || " "));
    return element("div", number === line ? "running" : "", label, code);
  });
}

export function sentenceOf(trace: Trace, now: number): Child[] {
  const step = trace.steps[now];
  const { label = "", result } = trace.calls[step.call];
  const callee = trace.calls[trace.steps[now + 1]?.call]?.label ?? "";
  const returned = result === undefined ? "" : trace.values[result].text;
  const isLast = now === trace.steps.length - 1;
  const gives = returned !== "" && step.kind === "returns";
  const kind = isLast && trace.fails ? "fails" : gives ? "gives" : step.kind;
  const names = (cells: Cell[], id: string): string[] => {
    const shown = cells
      .slice(0, MOST_CELLS_NAMED)
      .map((cell) => `\`${cellName(cell, valueIn(trace, step, cell[0]))}\``);
    if (cells.length > shown.length) shown.push("…");
    return cells.length > 0 ? [say(id, shown.join(", "))] : [];
  };
  const sentences = [
    say(`page.trace.${kind}`, step.line, brief(kind === "calls" ? callee : label), brief(returned)),
    ...step.tests
      .slice(-MOST_TESTS)
      .map(([quote, isTrue]) => say(`page.trace.was-${isTrue}`, brief(quote).replaceAll("`", "'"))),
    ...names(step.reads, "page.trace.did-read"),
    ...names(cellsWritten(trace, now), "page.trace.did-write"),
    ...(isLast ? [say(trace.is_cut ? "page.trace.cut" : "page.trace.end")] : []),
  ];
  return withCode(sentences.join(" "));
}

function part(title: string, ...inside: Child[]): HTMLElement {
  return element("div", "part", element("h3", "", say(title)), ...inside);
}

/** A helper hides the coins and the sets of its caller, so they stand under the caller's name. */
function drawHidden(trace: Trace, caller: Step, callee: Step): Child {
  const inSight = new Set(variablesOf(callee).map(([name]) => name));
  const hidden = caller.locals.filter(
    ([name, value]) => !inSight.has(name) && trace.values[value].form !== "grid",
  );
  const texts = hidden
    .slice(0, MOST_OF_A_CALLER)
    .map(([name, value]) =>
      element("span", "plain", brief(`${name} = ${trace.values[value].text}`)),
    );
  const more = hidden.length > texts.length && say("page.trace.more", hidden.length - texts.length);
  return texts.length > 0 && element("div", "numbers", ...texts, more);
}

function drawCalls(trace: Trace, now: number, { go }: Actions): Child {
  if (trace.calls.length === 1) return false;
  const stack = stackAt(trace, now);
  const items = stack.slice(0, MOST_CALLS).map((at, depth) => {
    const step = trace.steps[at];
    const label = trace.calls[step.call].label ?? say("page.trace.top");
    const hidden = depth > 0 && drawHidden(trace, step, trace.steps[stack[depth - 1]]);
    return element(
      "li",
      "",
      button(brief(label), () => go(at), { className: "call" }),
      element("span", "soft", say(hidden ? "page.trace.at-call" : "page.trace.line", step.line)),
      hidden,
    );
  });
  const more = stack.length > MOST_CALLS && say("page.trace.more", stack.length - MOST_CALLS);
  return part("page.trace.calls-now", element("ol", "", ...items), more);
}

function drawCompanion({ companion }: Trace, now: number): Child {
  if (!companion) return false;
  const row = companion.rows[now];
  const marked = (companion.rounds.rows[row] ?? []).map((_, column) => [row, column]);
  return drawSection({
    title: say("page.trace.best"),
    paragraphs: [
      ...(marked.length > 0 ? [say("page.trace.best-marked")] : []),
      say("page.trace.best-use"),
    ],
    table: { ...companion.rounds, marked },
    listing: "",
    topic: "table",
    reveal: "deal",
  });
}

export function drawState(trace: Trace, now: number, actions: Actions): Child[] {
  const printed = printedBy(trace, now);
  return [
    ...new VariablesView(trace, now, actions.choose).draw(),
    drawCalls(trace, now, actions),
    drawCompanion(trace, now),
    printed !== "" && part("page.trace.printed", drawListing(printed)),
  ];
}
