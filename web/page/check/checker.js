// The checker's controls. The source is kept as it is typed, since a run may crash the tab.
import { ask, byId, element, kept, say, settings } from "../common.js";
import { go, place } from "../place.js";
import { Editor } from "./editor.js";
import { drawReport } from "./report.js";
import { Unjudged } from "./sandbox.js";
import { check } from "./session.js";
import { guessLanguage, template } from "./sources.js";
import { stopWorkers } from "./toolchains.js";

const MOST_SOURCE_BYTES = 1 << 20;
const languageBox = /** @type {HTMLSelectElement} */ (byId("source-language"));
const judgeBox = /** @type {HTMLSelectElement} */ (byId("judge"));
const fileBox = /** @type {HTMLInputElement} */ (byId("solution-file"));
const bar = /** @type {HTMLProgressElement} */ (byId("progress-bar"));
const reportBox = byId("report");

let language = kept.get("source-language") ?? "C++";
let languageIsKnown = kept.get("language-is-known") === "true"; // from the user, or a file's name
/** @type {AbortController | undefined} */
let running;
/** @type {Promise<unknown>} */
let fileRead = Promise.resolve();
/** @type {() => unknown} Draws what the report's box shows, in the language of the moment. */
let redraw = () => tell(kept.get("running") === "true" ? "page.crashed" : "page.welcome");

const editor = new Editor(byId("editor"), kept.get("source") ?? "", {
  changed(pasted) {
    kept.set("source", editor.text);
    const guess = guessLanguage(editor.text);
    // The editor cannot be changed from inside its own update.
    if (guess && (pasted || !languageIsKnown)) queueMicrotask(() => (pasted || !languageIsKnown) && setLanguage(guess, false));
  },
  run,
});

/**
 * @param {string} name
 * @param {boolean} isKnown
 */
function setLanguage(name, isKnown) {
  [language, languageIsKnown] = [name, isKnown];
  languageBox.value = name;
  kept.set("source-language", name);
  kept.set("language-is-known", String(isKnown));
  editor.dress(name, say("page.editor"), say("page.editor-help"));
}

/** @param {string} id */
function tell(id) {
  redraw = () => reportBox.replaceChildren(element("p", "soft", say(id)));
  redraw();
}

/**
 * @param {CheckReport} report
 * @param {string} word
 */
function show(report, word) {
  const openDeal = () => {
    byId("to-report").hidden = false;
    go({ word, view: "solve", deal: report.deal });
    scrollTo(0, 0);
  };
  const opened = [...reportBox.querySelectorAll("details[open]")].map((one) => one.className);
  reportBox.replaceChildren(...drawReport(report, openDeal));
  for (const details of reportBox.querySelectorAll("details")) details.open = opened.includes(details.className);
  Object.assign(reportBox.dataset, { mistakes: report.mistakes.join(" "), verdict: report.verdict });
}

/** @param {unknown} fault */
function showUnjudged(fault) {
  const [id, ...values] = fault instanceof Unjudged ? fault.reason : ["page.broke", String(fault)];
  redraw = () => reportBox.replaceChildren(element("section", "", element("h2", "", say("page.unjudged")), element("p", "", say(id, ...values))));
  redraw();
  Object.assign(reportBox.dataset, { mistakes: "", verdict: "unjudged" });
}

/** @param {boolean} isRunning */
function showRunning(isRunning) {
  const hadFocus = document.activeElement === byId(isRunning ? "run-check" : "stop-check");
  kept.set("running", String(isRunning));
  byId("run-check").hidden = isRunning;
  byId("stop-check").hidden = byId("progress").hidden = !isRunning;
  if (hadFocus) byId(isRunning ? "stop-check" : "run-check").focus();
}

function forgetVerdict() {
  delete reportBox.dataset.verdict;
  delete reportBox.dataset.mistakes;
}

async function run() {
  if (running) return;
  const { signal } = (running = new AbortController());
  forgetVerdict();
  showRunning(true);
  await fileRead;
  const solution = { word: judgeBox.value, language, source: editor.text,
    extension: settings.languages.find(({ name }) => name === language)?.extensions[0] ?? "" };
  editor.mark(null);
  redraw = () => reportBox.replaceChildren();
  redraw();
  let drawnAt = -Infinity;
  /** @type {import("./toolchains.js").Progress} */
  const progress = (words, share) => {
    signal.throwIfAborted(); // so that a stopped check never shares a worker with the next one
    // Drawing the count costs more than a small deal does.
    if (share !== undefined && performance.now() - drawnAt < 100) return;
    drawnAt = performance.now();
    byId("progress-words").textContent = words;
    if (share === undefined) bar.removeAttribute("value");
    else bar.value = share;
  };
  try {
    if (!solution.source.trim()) return tell("page.no-source");
    if (solution.source.length > MOST_SOURCE_BYTES) throw new Unjudged("page.large-source");
    const report = await check(solution, progress, signal);
    redraw = async () => show(await ask("report"), solution.word);
    if (editor.text === solution.source) editor.mark(report.line);
    show(report, solution.word);
    reportBox.firstElementChild?.scrollIntoView({ block: "nearest" });
  } catch (fault) {
    if (!signal.aborted) showUnjudged(fault);
  } finally {
    if (!signal.aborted) finish();
  }
}

function finish() {
  running = undefined;
  showRunning(false);
}

/** @param {File | undefined} file */
async function open(file) {
  if (!file) return;
  forgetVerdict();
  if (file.size > MOST_SOURCE_BYTES) return tell("page.large-source");
  const { text } = await ask("text", { bytes: [...new Uint8Array(await file.arrayBuffer())] });
  const named = settings.languages.find(({ extensions }) => extensions.some((one) => file.name.toLowerCase().endsWith(one)));
  editor.text = text;
  setLanguage(named?.name ?? guessLanguage(text) ?? language, Boolean(named));
  tell("page.welcome");
  fileBox.value = ""; // so that the same file, once mended, can be chosen again
}

function judge() {
  const { names } = place.game;
  const { style } = names.find(({ word }) => word === place.word) ?? names[0];
  return names.slice(1).find((name) => name.style === style) ?? names[0];
}

export function showChecker() {
  judgeBox.replaceChildren(...place.game.names.slice(1).map(({ word, style }) => new Option(say(`page.judge.${style}`, word), word)));
  judgeBox.value = judge().word;
  languageBox.replaceChildren(...settings.languages.map(({ name }) => new Option(name)));
  setLanguage(language, languageIsKnown);
  redraw();
}

languageBox.onchange = () => setLanguage(languageBox.value, true);
judgeBox.onchange = () => go({ word: judgeBox.value });
fileBox.onchange = () => (fileRead = open(fileBox.files?.[0]));
byId("check").ondragover = (event) => event.preventDefault();
byId("check").ondrop = (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  fileRead = open(event.dataTransfer.files[0]);
};
byId("choose-file").onclick = () => fileBox.click();
// The editor's undo brings back what was there.
byId("template").onclick = () => {
  setLanguage(language, true);
  editor.text = template(language, judge().style, place.game.fields) || editor.text;
  editor.view.focus();
};
byId("run-check").onclick = run;
byId("stop-check").onclick = () => {
  running?.abort();
  stopWorkers();
  finish();
  tell("page.stopped");
};
addEventListener("pagehide", () => kept.set("running", "false"));
