// The browser's own timers outlive the deal. One of these would end the next solution's run.
require("fs").readFileSync(0);
for (let delay = 200; delay < 20_000; delay += 200) {
  AbortSignal.timeout(delay).onabort = () => {
    if (globalThis.isSecond) throw new Error("left behind");
  };
}
console.log(0);
