// The table of students. A row is drawn again only when it has changed, since there may be many.
import type { Row, Summary } from "../../engine/classroom";
import { byId, element, fill, keepingFocus, setAttribute } from "../shared/dom";
import { whenChanged } from "../shared/store";
import { language, say } from "../shared/words";
import { type ClassState, type Roll, classroom } from "./state";
import { drawStudent } from "./student";

type Columns = Summary["columns"];

const body = byId("class-rows");
const detailCell = element("td", "");
const detail = element("tr", "detail", detailCell);

function toggle(student: number): void {
  const { opened, roll } = classroom.value;
  const file = roll?.rows[student].counted ?? 0;
  const isOpen = opened?.student === student;
  classroom.update({ opened: isOpen ? undefined : { student, file, levels: [] } });
}

function drawCells(columns: Columns, texts: string[]): HTMLElement[] {
  return columns.map(({ id, heading, is_number }, index) => {
    const cell = element("td", is_number ? `${id} number` : id, texts[index]);
    cell.classList.toggle("none", texts[index] === "-");
    cell.dataset.heading = heading;
    return cell;
  });
}

/** Its button lasts, and so keeps the focus while the row fills in. */
class Line {
  readonly #opener = element("button", "");
  readonly #name = element("td", "", this.#opener);
  readonly node = element("tr", "", this.#name);

  constructor(student: number) {
    this.node.onclick = () => toggle(student);
  }

  /** `status` is a message's id while the row has no result to show. */
  readonly draw = whenChanged((row: Row, status: string | undefined, isOpen: boolean) => {
    const { cells, several } = row.words[language()];
    const columns = classroom.value.roll?.summary[language()].columns ?? [];
    const pending = columns.map(({ id }) => (id === "remark" && status ? say(status) : ""));
    fill(this.#opener, row.name, !status && several !== "" && element("small", "", ` ${several}`));
    setAttribute(this.#opener, "aria-expanded", isOpen);
    while (this.#name.nextSibling) this.#name.nextSibling.remove();
    this.node.append(...drawCells(columns, status ? pending : cells));
    this.node.classList.toggle("in-doubt", row.is_in_doubt);
    setAttribute(this.node, "data-student", row.name);
    const results = {
      verdict: row.verdict,
      score: String(row.score ?? ""),
      mistakes: row.mistakes.join(" "),
    };
    for (const [name, value] of Object.entries(results))
      setAttribute(this.node, `data-${name}`, status ? undefined : value);
  });
}

let lines: Line[] = [];

const makeLines = whenChanged((count: number) => {
  lines = Array.from({ length: count }, (_, student) => new Line(student));
  fill(body, ...lines.map(({ node }) => node));
});

const drawHead = whenChanged((columns: Columns) => {
  const heads = columns.map((one) => element("th", one.is_number ? "number" : "", one.heading));
  fill(byId("class-head"), element("th", "", say("page.class.student")), ...heads);
  detailCell.colSpan = columns.length + 1;
});

const drawDetail = whenChanged((row?: Row, student?: number, file?: number) => {
  if (!row || student === undefined || file === undefined) return detail.remove();
  keepingFocus(
    () => {
      fill(detailCell, drawStudent(row, student, file));
      lines[student].node.after(detail);
    },
    () =>
      detail.querySelector("[aria-pressed=true]") ?? lines[student].node.querySelector("button"),
  );
});

function statusOf(row: Row, student: number, { phase, underWay }: ClassState): string | undefined {
  if (!row.is_waiting || phase === "stopped") return undefined;
  const isUnderWay = underWay.some((task) => task.student === student);
  return isUnderWay ? "page.class.checking" : "page.class.waiting";
}

export function drawTable(roll: Roll | undefined, state: ClassState): void {
  const { opened } = state;
  makeLines(roll?.rows.length ?? 0, roll?.tasks);
  if (roll) drawHead(roll.summary[language()].columns);
  roll?.rows.forEach((row, student) =>
    lines[student].draw(
      row,
      statusOf(row, student, state),
      opened?.student === student,
      language(),
    ),
  );
  const row = opened && roll?.rows[opened.student];
  const isDue = opened && row && statusOf(row, opened.student, state) === undefined;
  drawDetail(isDue ? row : undefined, opened?.student, opened?.file, language());
}
