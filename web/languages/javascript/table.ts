// What `console.table` prints.
import { inspect } from "node-inspect-extracted";

/** A heading, then a cell for each row. */
type Column = (string | undefined)[];

const isObject = (value: unknown): value is Record<string, unknown> => Object(value) === value;
const WIDE = /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uff01-\uff60]/g;
const widthOf = (text = ""): number => text.replace(WIDE, "..").length;

function cell(value: unknown): string {
  const isList = Array.isArray(value) || ArrayBuffer.isView(value);
  const depth = isObject(value) && !isList && Object.keys(value).length > 2 ? -1 : 0;
  return inspect(value, { depth, maxArrayLength: 3, breakLength: Infinity });
}

function columnsOf(data: object, wanted?: string[]): Column[] {
  if (data instanceof Map || data instanceof Set) {
    const values = [...data.values()].map(cell);
    return [
      ["(iteration index)", ...values.map((_, index) => `${index}`)],
      ...(data instanceof Map ? [["Key", ...[...data.keys()].map(cell)]] : []),
      ["Values", ...values],
    ];
  }
  const named: Record<string, Column> = Object.create(null);
  const plain: Column = ["Values"];
  for (const [index, row] of Object.values(data).entries()) {
    if (!wanted && !isObject(row)) plain[index + 1] = cell(row);
    for (const key of wanted ?? (isObject(row) ? Object.keys(row) : [])) {
      const isThere = isObject(row) && Object.hasOwn(row, key);
      (named[key] ??= [key])[index + 1] = isThere ? cell(row[key]) : "";
    }
  }
  const index = ["(index)", ...Object.keys(data)];
  return [index, ...Object.values(named), ...(plain.length > 1 ? [plain] : [])];
}

export function table(data: object, wanted?: string[]): string {
  const columns = columnsOf(data, wanted);
  const widths = columns.map((column) => Math.max(...Array.from(column, widthOf)));
  const rule = ([left, middle, right]: string): string =>
    left + widths.map((width) => "─".repeat(width + 2)).join(middle) + right;
  const [head, ...rows] = columns[0].map((_, row) => {
    const cells = columns.map(
      (column, at) => (column[row] ?? "") + " ".repeat(widths[at] - widthOf(column[row])),
    );
    return `│ ${cells.join(" │ ")} │`;
  });
  return [rule("┌┬┐"), head, rule("├┼┤"), ...rows, rule("└┴┘")].join("\n");
}
