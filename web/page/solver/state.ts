import { inTab } from "../shared/storage";
import { Store } from "../shared/store";

/** What the visitor has done with one deal. */
export interface Sitting {
  game: string;
  deal: string;
  mode: "watching" | "autoplay" | "playing";
  /** Steps of the best game. */
  watched: number;
  played: string[];
  /** The places of the buttons that were clicked before their position had come. */
  queued: number[];
  isHinted: boolean;
  showsAllCards: boolean;
}

export const solver = new Store({ method: "memo", isTyping: false });

const MOST_SITTINGS = 10;

/** The latest first, so that a game in play survives a look at another, and a reload. */
const sittings = new Store<{ all: Sitting[] }>(
  { all: inTab.getValue("sittings") ?? [] },
  ({ all }) => inTab.setValue("sittings", all),
);

const latestOf = (game: string): Sitting | undefined =>
  sittings.value.all.find((one) => one.game === game);

export function sittingAt(game: string, deal: string): Sitting {
  const known = sittings.value.all.find((one) => one.game === game && one.deal === deal);
  if (known) return known;
  const mode = latestOf(game)?.mode === "playing" ? "playing" : "watching";
  const start = { watched: 0, played: [], queued: [], isHinted: false, showsAllCards: false };
  return { game, deal, mode, ...start };
}

export function change({ game, deal }: Sitting, to: Partial<Sitting>): void {
  const old = sittingAt(game, deal);
  const others = sittings.value.all.filter((one) => one !== old);
  sittings.update({ all: [{ ...old, isHinted: false, ...to }, ...others].slice(0, MOST_SITTINGS) });
}

export function stopPlaying(): void {
  sittings.update({ all: sittings.value.all.map((one) => ({ ...one, mode: "watching" })) });
}

export const isCurrent = (sitting: Sitting): boolean => sittings.value.all[0] === sitting;
