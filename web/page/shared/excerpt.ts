// A solution can make a text of any length, and a browser takes seconds to lay out each megabyte.
import { button, element } from "./dom";
import { download } from "./download";
import { say } from "./words";

const AT_EACH_END = { lines: 1500, characters: 30_000 };

/** A cut must not leave half of a surrogate pair. */
const withoutHalves = (text: string): string => text.replace(/^\p{Surrogate}|\p{Surrogate}$/gu, "");

export function clipped(text: string, most: number): string {
  return text.length > most ? `${withoutHalves(text.slice(0, most))}…` : text;
}

/** Each is of whole lines, unless one line is too long for that. */
function endsOf(text: string): [string, string] {
  const { lines, characters } = AT_EACH_END;
  const [first, last] = [text.slice(0, characters), text.slice(-characters)].map((end) =>
    withoutHalves(end).split("\n"),
  );
  if (first.length > 1) first.pop();
  if (last.length > 2) last.shift();
  return [first.slice(0, lines).join("\n"), last.slice(-lines).join("\n")];
}

export function isShort(text: string): boolean {
  const { lines, characters } = AT_EACH_END;
  return text.length <= 2 * characters && text.split("\n").length <= 2 * lines;
}

const drawWhole = (text: string): HTMLElement =>
  Object.assign(element("pre", "", text), { tabIndex: 0 });

/** Of a long text it draws the two ends, and offers the whole as a file. */
export function drawListing(text: string, fileName = "cardgame-output.txt"): HTMLElement {
  if (isShort(text)) return drawWhole(text);
  const [start, end] = endsOf(text);
  const save = (): void => download(fileName, "text/plain", text);
  return element(
    "div",
    "excerpt",
    drawWhole(start),
    element(
      "div",
      "row",
      element("span", "soft", say("page.middle-left-out")),
      button(say("page.save-whole"), save),
    ),
    drawWhole(end),
  );
}
