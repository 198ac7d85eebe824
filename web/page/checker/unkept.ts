// Code that the browser has refused to store lasts only as long as the page.
import { byId, setText } from "../shared/dom";
import { askBeforeLeaving } from "../shared/leaving";
import { inBrowser } from "../shared/storage";
import { say } from "../shared/words";
import { isDraftKept } from "./draft";
import { isShelfKept } from "./shelf";

const isAllKept = (): boolean => isDraftKept() && isShelfKept();

export function drawUnkept(): void {
  setText(byId("unkept"), isAllKept() ? "" : say("page.unkept"));
}

askBeforeLeaving(() => {
  inBrowser.retry();
  return !isAllKept();
});
