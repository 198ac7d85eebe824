// The tabs beside the editor.
import { OWN } from "../../engine/shapes";
import { classroom } from "../class/state";
import { shownName } from "../frame/place";
import { byId, keepingFocus, setAttribute } from "../shared/dom";
import { inTab } from "../shared/storage";
import { Store, whenChanged } from "../shared/store";

const TABS = ["problem", "result", "steps", "input"] as const;
export type Tab = (typeof TABS)[number];

/** The open one of each game. */
const chosen = new Store<Record<string, Tab | undefined>>(inTab.getValue("tabs") ?? {}, (tabs) =>
  inTab.setValue("tabs", tabs),
);

/** A class has no use for any but the problem's. */
export const currentTab = (): Tab =>
  classroom.value.isShown ? "problem" : (chosen.value[shownName()] ?? "problem");

export const openTab = (tab: Tab): void => chosen.update({ [shownName()]: tab });

/** For news that comes by itself, which must not take a box away from under the keys. */
export function offerTab(tab: Tab): void {
  if (!document.activeElement?.matches("#panel-problem :is(input, textarea, .cm-content)"))
    openTab(tab);
}

/** On a phone the tabs lie below the editor. */
export const bringTabsIntoView = (): void => byId("side").scrollIntoView({ block: "start" });

const drawOpen = whenChanged((open: Tab) =>
  keepingFocus(
    () => {
      for (const tab of TABS) {
        setAttribute(byId(`tab-${tab}`), "aria-selected", tab === open);
        byId(`tab-${tab}`).tabIndex = tab === open ? 0 : -1;
        byId(`panel-${tab}`).inert = tab !== open;
      }
    },
    () => byId(`tab-${open}`),
  ),
);

export function drawTabs(): void {
  const { isShown: isClass } = classroom.value;
  byId("tabs").hidden = isClass;
  byId("side").hidden = isClass && shownName() !== OWN;
  drawOpen(currentTab());
}

for (const tab of TABS) byId(`tab-${tab}`).onclick = () => openTab(tab);
byId("tabs").onkeydown = (event) => {
  const at = TABS.indexOf(currentTab());
  const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
  if (to === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const tab = TABS[(to + TABS.length) % TABS.length];
  openTab(tab);
  byId(`tab-${tab}`).focus();
};
