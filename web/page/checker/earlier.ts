// The list of displaced sources, from which each can be got back.
import { button, byId, element, fill, keepingFocus } from "../shared/dom";
import { together, whenChanged } from "../shared/store";
import { language, say } from "../shared/words";
import { replace } from "./draft";
import { type Shelved, shelf, unshelve } from "./shelf";

const MOST_PREVIEWED = 2000;

function restore(one: Shelved): void {
  together(() => {
    unshelve(one);
    replace(one.source, one.language);
  });
}

function drawShelved(one: Shelved): HTMLElement {
  const text = one.source.trim();
  const time = new Date(one.time).toLocaleString(language(), {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const facts = say("page.earlier-facts", one.language, text.split("\n").length, time);
  return element(
    "li",
    "",
    element("span", "soft", facts),
    button(say("page.restore"), () => restore(one)),
    Object.assign(element("pre", "", text.slice(0, MOST_PREVIEWED)), { tabIndex: 0 }),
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
  if (confirm(say("page.forget-all"))) together(() => shelf.value.sources.forEach(unshelve));
};
