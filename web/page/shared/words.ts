// The reader's language, and what the engine tells of itself in it: messages, games and limits.
import { askEngine } from "../../engine/engine";
import type { Game, InEach, Introduction, Language } from "../../engine/shapes";
import { inBrowser } from "./storage";
import { Store } from "./store";

/** A message's id and its values, to be said in the language of the moment. */
export type Words = [string, ...(string | number)[]];

const preferred = inBrowser.get("language") ?? navigator.language;
const reader = new Store<{ language: Language }>(
  { language: preferred.startsWith("ko") ? "ko" : "en" },
  ({ language }) => inBrowser.set("language", language),
);
let introductions: InEach<Introduction>;

/** Comes before any drawing, and before a file that a script gives at once is read. */
export const wordsLoaded: Promise<void> = Promise.all([
  askEngine("en", "games", {}),
  askEngine("ko", "games", {}),
]).then(([en, ko]) => {
  introductions = { en, ko };
});

export const language = (): Language => reader.value.language;
export const introduction = (): Introduction => introductions[language()];

export function switchLanguage(): void {
  reader.update({ language: language() === "ko" ? "en" : "ko" });
}

let isGeneral = false;

/** Then a deal is called an input. */
export function speakOfAnyProblem(isWanted: boolean): void {
  isGeneral = isWanted;
}

export function say(...[id, ...values]: Words): string {
  const { messages } = introduction();
  const pattern = (isGeneral && messages[`any.${id}`]) || (messages[id] ?? id);
  return pattern.replace(/\{(\d)\}/g, (_, index) => String(values[index]));
}

/** By its name, or its number at a judge. */
export function gameCalled(word: string | null): Game | undefined {
  return introduction().games.find((game) => game.names.some((name) => name.word === word));
}
