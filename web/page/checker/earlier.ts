// The list of displaced sources, from which each can be got back.
import { byId, element, fill, keepingFocus, singleButton } from "../shared/dom";
import { clipped } from "../shared/excerpt";
import { together, whenChanged } from "../shared/store";
import { language, say } from "../shared/words";
import { draft, replace } from "./draft";
import { type Shelved, shelf, unshelve } from "./shelf";

const MOST_PREVIEWED = 2000;

/** By the language. To make one costs more than the rest of a row. */
const timeFormats: Record<string, Intl.DateTimeFormat> = {};

function timeOf({ time }: Shelved): string {
  const style = { dateStyle: "medium", timeStyle: "short" } as const;
  const format = (timeFormats[language()] ??= new Intl.DateTimeFormat(language(), style));
  return format.format(time);
}

function restore(one: Shelved): void {
  together(() => {
    unshelve(one);
    replace(one.source, one.language);
  });
}

function drawShelved(one: Shelved): HTMLElement {
  const text = one.source.trim();
  const time = timeOf(one);
  const facts = say("page.earlier-facts", one.language, text.split("\n").length, time);
  return element(
    "li",
    "",
    element("span", "soft", facts),
    singleButton(say("page.restore"), () => restore(one)),
    Object.assign(element("pre", "", clipped(text, MOST_PREVIEWED)), { tabIndex: 0 }),
  );
}

const drawList = whenChanged((sources: Shelved[]) => {
  keepingFocus(
    () => {
      byId("earlier").hidden = sources.length === 0;
      byId("earlier-count").textContent = say("page.earlier", sources.length);
      fill(byId("earlier-list"), ...sources.map(drawShelved));
    },
    () => byId(sources.length > 0 ? "earlier-count" : "run-check"),
  );
});

export function drawEarlier(): void {
  drawList(shelf.value.sources, language());
}

byId("forget-earlier").onclick = () => {
  if (!confirm(say("page.forget-all"))) return;
  together(() => {
    shelf.value.sources.forEach(unshelve);
    draft.update({}); // keeps it anew: there may have been no room, or only its copy on the shelf
  });
};
