export function askBeforeLeaving(wouldLoseWork: () => boolean): void {
  addEventListener("beforeunload", (event) => {
    if (!wouldLoseWork()) return;
    event.preventDefault();
    event.returnValue = true; // Chrome before 119 heeds only this
  });
}
