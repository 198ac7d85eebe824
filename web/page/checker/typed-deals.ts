// The deal in the checker's own box, and those that the user typed there before a report's came.
import { currentGame } from "../frame/place";
import { inTab } from "../shared/storage";
import { Store, together } from "../shared/store";

/** A value for each game. */
function byGame<Value>(key: string): { get(): Value | undefined; set(value: Value): void } {
  const all = new Store<Record<string, Value | undefined>>(inTab.getValue(key) ?? {}, (values) =>
    inTab.setValue(key, values),
  );
  return {
    get: () => all.value[currentGame().name],
    set: (value) => all.update({ [currentGame().name]: value }),
  };
}

const inBox = byGame<string>("own-deals");
const fromReport = byGame<string>("reported-deals");
const setAside = byGame<string[]>("set-aside-deals");
const NONE: string[] = [];

export const ownDeal = (): string => inBox.get() ?? currentGame().examples[0];
export const setOwnDeal = inBox.set;
/** The newest first. */
export const dealsSetAside = (): string[] => setAside.get() ?? NONE;

/** Puts `deal` in the box, and sets aside what the user had typed there. */
export function swapOwnDeal(deal: string): void {
  const old = ownDeal();
  const isTyped = old.trim() !== "" && ![currentGame().examples[0], fromReport.get()].includes(old);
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
