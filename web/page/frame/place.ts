// Where the visitor is. It is kept in the address and the history, so Back brings a deal back.
// A link is #game=GAME&deal=DEAL, with the deal in any input form, or #game=GAME&view=check.
import { askEngine } from "../../engine/engine";
import { type Game, OWN } from "../../engine/shapes";
import { isTooLong } from "../shared/deal-box";
import { inBrowser, inTab } from "../shared/storage";
import { Store, whileBusy } from "../shared/store";
import { gameCalled, introduction, language } from "../shared/words";

export type View = "check" | "solve";

interface Place {
  /** The game's name, or its number at a judge, or OWN. */
  word: string;
  view: View;
  /** What was last typed for each game. */
  deals: Record<string, string | undefined>;
  /** A paste was too long to get into the box. */
  hasOverflowed: boolean;
}

/** An entry of the history. */
interface Step {
  word: string;
  view: View;
  deal: string;
}

const MOST_LINKED_CHARACTERS = 20_000;

export const place = new Store<Place>(
  {
    word: "",
    view: SITE ? "solve" : "check", // without the runtimes beside it, the page is first a solver
    deals: inTab.getValue("deals") ?? {},
    hasOverflowed: false,
  },
  ({ word, deals }) => {
    inBrowser.set("game", word);
    inTab.setValue("deals", deals);
  },
);

const gameOf = (word: string): Game => gameCalled(word) ?? introduction().games[0];
const dealOf = (game: Game): string => place.value.deals[game.name] ?? game.examples[0];

export const isOwn = (): boolean => place.value.word === OWN;
export const currentGame = (): Game => gameOf(place.value.word);
export const shownName = (): string => (isOwn() ? OWN : currentGame().name);
export const currentDeal = (): string => dealOf(currentGame());

function stepAfter(change: Partial<Step>): Step {
  const { word = place.value.word, view = place.value.view, deal = dealOf(gameOf(word)) } = change;
  return { word, view: word === OWN ? "check" : view, deal };
}

/** A change that leaves no step in the history. */
export function move(change: Partial<Step>): void {
  const { word, view, deal } = stepAfter(change);
  const deals = { ...place.value.deals, [gameOf(word).name]: deal };
  place.update({ word, view, deals, hasOverflowed: false });
}

export function linkTo(game: string, deal: string): string {
  return `#${new URLSearchParams({ game, deal })}`;
}

function addressOf({ word, view, deal }: Step, inShort?: string): string {
  const { name } = gameOf(word);
  if (view === "check") return `#${new URLSearchParams({ game: word || name, view })}`;
  return linkTo(name, inShort ?? (deal.length < MOST_LINKED_CHARACTERS ? deal : ""));
}

/** `inShort` is the current deal, as a link holds it. */
export function updateAddress(inShort?: string): void {
  const here = stepAfter({});
  history.replaceState(here, "", addressOf(here, inShort));
}

/** A step that Back undoes, unless it leads to where the visitor is. */
export function go(change: Partial<Step>): void {
  const [here, there] = [stepAfter({}), stepAfter(change)];
  if (JSON.stringify(here) !== JSON.stringify(there)) {
    if (JSON.stringify(here) !== JSON.stringify(history.state)) updateAddress();
    history.pushState(there, "", addressOf(there));
  }
  move(there);
}

/** A link's deal is one run of numbers, which is hard to read. */
async function showAsLists(game: Game, deal: string): Promise<void> {
  const lists = await askEngine(language(), "lists", { game: game.name, deal }).catch(() => null);
  if (lists && currentGame().name === game.name && currentDeal() === deal) move(lists);
}

export function followAddress(): void {
  if (history.state) return move(history.state);
  const link = new URLSearchParams(location.hash.slice(1));
  const deal = link.get("deal") ?? undefined;
  const word = link.get("game") ?? (deal === undefined ? inBrowser.get("game") : undefined);
  const isToSolver = link.has("game") || deal !== undefined;
  const view = link.get("view") === "check" ? "check" : isToSolver ? "solve" : undefined;
  const step = stepAfter({ word, view, deal });
  if (deal && !isTooLong(deal)) void whileBusy(showAsLists(gameOf(step.word), deal));
  move(step);
}
