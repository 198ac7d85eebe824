// The deal in the checker's own box, and those that the user typed there before a report's came.
import { currentGame, isOwn } from "../frame/place";
import { currentProblem } from "../problem/kept";
import { problemFacts } from "../problem/readiness";
import { inTab } from "../shared/storage";
import { Store, together } from "../shared/store";

const key = (): string => (isOwn() ? currentProblem().id : currentGame().name);
const firstDeal = (): string =>
  isOwn() ? (problemFacts()?.first_input ?? "") : currentGame().examples[0];

/** A value for each game or problem. */
function byGame<Value>(name: string): { get(): Value | undefined; set(value: Value): void } {
  const all = new Store<Record<string, Value | undefined>>(inTab.getValue(name) ?? {}, (values) =>
    inTab.setValue(name, values),
  );
  return {
    get: () => all.value[key()],
    set: (value) => all.update({ [key()]: value }),
  };
}

const inBox = byGame<string>("own-deals");
const fromReport = byGame<string>("reported-deals");
const setAside = byGame<string[]>("set-aside-deals");
const NONE: string[] = [];

export const ownDeal = (): string => inBox.get() ?? firstDeal();
export const setOwnDeal = inBox.set;
/** The newest first. */
export const dealsSetAside = (): string[] => setAside.get() ?? NONE;

/** Puts `deal` in the box, and sets aside what the user had typed there. */
export function swapOwnDeal(deal: string): void {
  const old = ownDeal();
  const isTyped = old.trim() !== "" && ![firstDeal(), fromReport.get()].includes(old);
  const all = new Set(isTyped ? [old, ...dealsSetAside()] : dealsSetAside());
  together(() => {
    setAside.set([...all].filter((one) => one !== deal));
    inBox.set(deal);
  });
}

export function takeReportedDeal(deal: string): void {
  together(() => {
    swapOwnDeal(deal);
    fromReport.set(deal);
  });
}
