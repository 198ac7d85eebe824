// The source in the editor, and its language. It is kept as it is typed: a run may crash the tab.
import { editors } from "../../languages/editors";
import { inBrowser, inTab } from "../shared/storage";
import { Store, together } from "../shared/store";
import { guessLanguages } from "./guess";
import { shelve } from "./shelf";

export interface Draft {
  source: string;
  language: string;
  /**
   * A guess follows the text. What a file's name or a template gave lasts as long as that text.
   * The user's choice yields only to a file's name.
   */
  origin: "guessed" | "given" | "chosen";
}

export interface Edit {
  /** The text after it. */
  source: string;
  /** All that it took out of the text before. */
  removed: string;
  isPaste: boolean;
}

/** As the editor has them, so that an edit and its undoing give the same source. */
const withLineFeeds = (source: string): string => source.replace(/\r\n?/g, "\n");

/** A choice of language outlasts the text, and is often made for the text that is to come. */
function setAside({ source, language, origin }: Draft, mostlyStays = false): void {
  const guesses = origin === "chosen" ? guessLanguages(source) : [];
  shelve(source, guesses.includes(language) ? language : (guesses[0] ?? language), mostlyStays);
}

/** What ends the keys of a source. The games share one, and each problem of one's own has its own. */
const slotOf = (problem?: string): string => (problem === undefined ? "" : `@${problem}`);
const KEYS = ["source", "source-language", "language-is-known", "language-is-chosen"];
let slot = slotOf();

/** What the tab that wrote last had. A new tab starts from it. */
function sharedDraft(at = slot): Draft {
  const [source = "", language = "", isKnown, isChosen] = KEYS.map((key) =>
    inBrowser.get(key + at),
  );
  return {
    source: withLineFeeds(source),
    language: language in editors ? language : "C++",
    origin: isKnown !== "true" ? "guessed" : isChosen === "true" ? "chosen" : "given",
  };
}

export function sourceOf(problem?: string): Draft {
  return inTab.getValue(`draft${slotOf(problem)}`) ?? sharedDraft(slotOf(problem));
}

/** One that is only being shown must not take the place of another tab's. */
let isOnlyShown = false;

function keepInTab(next: Draft): void {
  inTab.setValue(`draft${slot}`, next);
  if (inTab.hasRefused(`draft${slot}`)) inTab.remove(`draft${slot}`); // or a reload would bring an older one
}

function keep(next: Draft): void {
  if (isOnlyShown) return;
  const shared = sharedDraft();
  if (shared.source !== safeToOverwrite && shared.source !== next.source) setAside(shared);
  safeToOverwrite = next.source;
  keepInTab(next);
  const values = [next.source, next.language, next.origin !== "guessed", next.origin === "chosen"];
  KEYS.forEach((key, index) => inBrowser.set(key + slot, String(values[index])));
}

export const draft = new Store<Draft>(sourceOf(), keep);
/** The shared source as this tab last wrote it, or found it. */
let safeToOverwrite = draft.value.source;

export const isDraftKept = (): boolean =>
  !inBrowser.refused.some(([key, text]) => /^source(@|$)/.test(key) && text.trim() !== "");

/** `isNewText` if little or nothing is left of the text before. */
function withSource(source: string, isNewText: boolean): Draft {
  const { language, origin } = draft.value;
  if (origin === "chosen" || (origin === "given" && !isNewText))
    return { source, language, origin };
  const guesses = guessLanguages(source);
  if (origin === "given" && guesses.includes(language)) return { source, language, origin };
  return { source, language: guesses[0] ?? language, origin: "guessed" };
}

const countInk = (text: string): number => text.replace(/\s+/g, "").length;

/** One letter is no loss, and a Korean keyboard replaces one with each key. */
function removesMost({ removed }: Edit, before: string): boolean {
  const lost = countInk(removed);
  return lost > 1 && lost >= countInk(before) / 2;
}

/** Undo does not outlast a reload, so a text that loses much at once goes to the shelf. */
export function edit(change: Edit): void {
  const { source, removed, isPaste } = change;
  const before = draft.value.source;
  const isPastedOver = isPaste && removed.trim().includes("\n");
  const survivors = before.length - removed.length;
  together(() => {
    const mostlyStays = !removesMost(change, before);
    if (source !== before && (isPastedOver || !mostlyStays)) setAside(draft.value, mostlyStays);
    draft.update(withSource(source, survivors === 0 || survivors < source.length / 2));
  });
}

/** Puts `text` in the editor, and what was there on the shelf. */
export function replace(text: string, language?: string): void {
  const source = withLineFeeds(text);
  const { value } = draft;
  const origin = value.origin === "chosen" && value.language === language ? "chosen" : "given";
  together(() => {
    if (source !== value.source) setAside(value);
    draft.update(language ? { source, language, origin } : withSource(source, true));
  });
}

/** Undefined while it is only the default. */
export function knownLanguage({ source, language, origin }: Draft): string | undefined {
  if (origin === "chosen") return language;
  const isKnown = origin === "given" ? source.trim() !== "" : guessLanguages(source).length > 0;
  return isKnown ? language : undefined;
}

const isApart = (): boolean => sharedDraft().source !== draft.value.source;

/** Once another tab has written, neither text depends on its tab staying open. */
function meetOtherTabs(): void {
  if (isApart()) for (const one of [draft.value, sharedDraft()]) setAside(one);
  safeToOverwrite = sharedDraft().source;
}

export function watchOtherTabs(): void {
  meetOtherTabs();
  inBrowser.watch("source", () => {
    if (!isApart()) return;
    setAside(draft.value);
    keepInTab(draft.value); // it may never have been edited here
  });
}

export const currentSlot = (): string => slot;

/** Puts that problem's source in the editor, or with none the games'. Only while drawing. */
export function useSourceOf(problem?: string): void {
  if (slot === slotOf(problem)) return;
  slot = slotOf(problem);
  isOnlyShown = true;
  draft.update(sourceOf(problem));
  isOnlyShown = false;
  meetOtherTabs();
}

/** For a problem that is deleted, and no longer in the editor. Its source goes to the shelf. */
export function dropSourceOf(problem: string): void {
  setAside(sourceOf(problem));
  inTab.remove(`draft${slotOf(problem)}`);
  for (const key of KEYS) inBrowser.remove(key + slotOf(problem));
}
