// A game as a judge would state it: its rules, its limits and its examples, but no method.
import type { Game, Statement, Style } from "../../engine/shapes";
import { draft, replace } from "../checker/draft";
import { startCheck } from "../checker/full-check";
import { currentJudge, judgeLabel } from "../checker/judge";
import { runOwnDeal } from "../checker/own-deal";
import { languageNamed } from "../checker/reading";
import { currentGame, isOwn } from "../frame/place";
import { type Child, button, byId, element, fill, onSinglePress, setText } from "../shared/dom";
import { withCode } from "../shared/sections";
import { together, whenChanged } from "../shared/store";
import { say } from "../shared/words";

const wrongSolution = (): [name: string, source: string] | undefined =>
  Object.entries(WRONG_SOLUTIONS).find(([name]) => name.startsWith(`${currentJudge().word}.`));

const paragraph = (text: string): HTMLElement => element("p", "", ...withCode(text));

function part(title: string, ...inside: Child[]): HTMLElement {
  return element("section", "", element("h3", "", say(title)), ...inside);
}

function drawForm({ input, output, call, arguments: given }: Statement, style: Style): Child[] {
  if (style === "function")
    return [
      part("page.statement.function", paragraph(`${say("page.statement.returns", call)} ${given}`)),
    ];
  return [
    part("page.statement.input", paragraph(input)),
    part("page.statement.output", paragraph(output)),
  ];
}

function drawLimits({ limits, marks }: Statement, style: Style, toolchain: string): HTMLElement {
  const { seconds, megabytes } = limits[toolchain];
  const sentences = [say("page.statement.allowed", toolchain, seconds, megabytes)];
  const earned = marks.map(({ size, points }) => say("page.statement.mark", size, points));
  if (style === "program" && earned.length > 0)
    sentences.push(say("page.statement.marks", earned.join(", ")));
  return part("page.statement.limits", paragraph(sentences.join(" ")));
}

function drawExamples({ examples }: Statement, style: Style): HTMLElement {
  const heads = ["page.statement.input", "page.answer"].map((id) => element("th", "", say(id)));
  const rows = examples.map((example, index) => {
    const run = button(say("page.run-deal"), () => runOwnDeal(currentJudge().word, example[style]));
    run.ariaLabel = say("page.statement.run", index + 1);
    const cells = [element("pre", "", example[style]), example.answer, run];
    return element("tr", "", ...cells.map((cell) => element("td", "", cell)));
  });
  const table = element("table", "", element("tr", "", ...heads, element("td", "")), ...rows);
  return part("page.statement.examples", table);
}

const draw = whenChanged(({ title, statement }: Game, toolchain: string) => {
  const { word, style } = currentJudge();
  setText(byId("statement-title"), `${title} · ${judgeLabel(word)}`);
  byId("try-wrong").hidden = !wrongSolution();
  fill(
    byId("statement-body"),
    paragraph(statement.story),
    ...drawForm(statement, style),
    drawLimits(statement, style, toolchain),
    drawExamples(statement, style),
  );
});

export function drawStatement(): void {
  byId("statement").hidden = isOwn();
  if (!isOwn()) draw(currentGame(), draft.value.language, currentJudge().word);
}

onSinglePress(byId("try-wrong"), () => {
  const [name = "", source = ""] = wrongSolution() ?? [];
  together(() => {
    replace(source, languageNamed(name));
    startCheck();
  });
});
