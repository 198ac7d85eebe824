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

/** What the tab that wrote last had. A new tab starts from it. */
function sharedDraft(): Draft {
  const language = inBrowser.get("source-language") ?? "";
  const isKnown = inBrowser.get("language-is-known") === "true";
  const isChosen = inBrowser.get("language-is-chosen") === "true";
  return {
    source: inBrowser.get("source") ?? "",
    language: language in editors ? language : "C++",
    origin: !isKnown ? "guessed" : isChosen ? "chosen" : "given",
  };
}

function keep(next: Draft): void {
  const shared = sharedDraft();
  if (shared.source !== lastKept && shared.source !== next.source) shelve(shared);
  lastKept = next.source;
  inTab.setValue("draft", next);
  inBrowser.set("source", next.source);
  inBrowser.set("source-language", next.language);
  inBrowser.set("language-is-known", String(next.origin !== "guessed"));
  inBrowser.set("language-is-chosen", String(next.origin === "chosen"));
}

export const draft = new Store<Draft>(inTab.getValue("draft") ?? sharedDraft(), keep);
let lastKept = draft.value.source;

/** `isNewText` if little or nothing is left of the text before. */
function withSource(source: string, isNewText: boolean): Draft {
  const { language, origin } = draft.value;
  if (origin === "chosen" || (origin === "given" && !isNewText))
    return { source, language, origin };
  const guesses = guessLanguages(source);
  if (origin === "given" && guesses.includes(language)) return { source, language, origin };
  return { source, language: guesses[0] ?? language, origin: "guessed" };
}

/** `survivors` counts the characters of the text before that are still there. */
export function edit(source: string, survivors: number): void {
  together(() => {
    if (survivors === 0 && draft.value.source.length > 1) shelve(draft.value);
    draft.update(withSource(source, survivors === 0 || survivors < source.length / 2));
  });
}

/** Puts `source` in the editor, and what was there on the shelf. */
export function replace(source: string, language?: string): void {
  const { value } = draft;
  const origin = value.origin === "chosen" && value.language === language ? "chosen" : "given";
  together(() => {
    if (source !== value.source) shelve(value);
    draft.update(language ? { source, language, origin } : withSource(source, true));
  });
}

/** Undefined while it is only the default. */
export function knownLanguage({ source, language, origin }: Draft): string | undefined {
  if (origin === "chosen") return language;
  const isKnown = origin === "given" ? source.trim() !== "" : guessLanguages(source).length > 0;
  return isKnown ? language : undefined;
}

/** Once another tab has written, neither text depends on its tab staying open. */
export function watchOtherTabs(): void {
  if (sharedDraft().source !== draft.value.source) shelve(sharedDraft());
  inBrowser.watch("source", () => {
    if (sharedDraft().source !== draft.value.source) shelve(draft.value);
  });
}
