// A visitor with up to two tabs, and what the page owes them.
import { settled, site, withoutRuntimes } from "../browser.mjs";
import { WITH_CLIPBOARD, textOnScreen } from "../editing.mjs";

/** Runs in the page. Notes the source of each check and each run that the user asks for. */
function listenToEngine() {
  if (!location.pathname.endsWith("index.html")) return; // a blank tab and the sandbox have no storage
  const { postMessage } = Worker.prototype;
  window.lastChecked = JSON.parse(sessionStorage.lastChecked ?? "{}"); // a reload keeps the reports
  Worker.prototype.postMessage = function (message, ...rest) {
    const { about, source, steps, deal } = JSON.parse(message?.request ?? "{}");
    if (about === "check" && steps !== false)
      window.lastChecked[deal === undefined ? "report" : "own-run"] = source;
    sessionStorage.lastChecked = JSON.stringify(window.lastChecked);
    postMessage.call(this, message, ...rest);
  };
}

export class Walker {
  tabs = [];
  /** The tab in front. */
  page;
  /** On screen there, after the last action. */
  text = "";
  /** Sources that were replaced, each with its language if that is beyond doubt. */
  owed = new Map();
  /** For each tab, the verdict that each student of its class must get. */
  classes = new Map();
  /** Those of the Template button, which are not worth keeping. */
  templates = new Set();

  static async start(browser) {
    const walker = new Walker();
    const viewport = { width: 1280, height: 1000 };
    walker.context = await browser.newContext({ locale: "en-US", viewport, ...WITH_CLIPBOARD });
    await walker.context.addInitScript(listenToEngine);
    // Chromium closes a real question when the runtimes' frame loads, which may be at any time here.
    await walker.context.addInitScript(() => (window.confirm = () => true));
    await walker.openTab();
    return walker;
  }

  async openTab() {
    this.page = await this.context.newPage();
    this.page.on("dialog", (dialog) => dialog.accept());
    // The others take seconds to load after each reload, and the editor is the same for all.
    if (this.tabs.push(this.page) === 1) await withoutRuntimes(this.page, "javascript");
    await this.page.goto(`${site}#game=10835&view=check`);
    await settled(this.page);
    this.text = await textOnScreen(this.page);
  }

  isWorthKeeping(source) {
    return source.replace(/\s/g, "").length > 2 && !this.templates.has(source);
  }

  /** Those of `selectors` that the visitor can see. */
  visible(selectors) {
    return this.page.evaluate(
      (all) =>
        all.filter((one) => document.querySelector(one)?.checkVisibility({ checkOpacity: true })),
      selectors,
    );
  }
}
