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
  /** Moves that were clicked before their position had come. */
  queued: string[];
  isHinted: boolean;
  showsAllCards: boolean;
}

export const solver = new Store({ method: "memo", isTyping: false });

/** By game, so that a game in play survives a look at the other, and a reload. */
const sittings = new Store<Record<string, Sitting | undefined>>(
  inTab.getValue("sittings") ?? {},
  (all) => inTab.setValue("sittings", all),
);

export function sittingAt(game: string, deal: string): Sitting {
  const last = sittings.value[game];
  if (last?.deal === deal) return last;
  const mode = last?.mode === "playing" ? "playing" : "watching";
  const start = { watched: 0, played: [], queued: [], isHinted: false, showsAllCards: false };
  return { game, deal, mode, ...start };
}

export function change({ game, deal }: Sitting, to: Partial<Sitting>): void {
  sittings.update({ [game]: { ...sittingAt(game, deal), isHinted: false, ...to } });
}

export const isCurrent = (sitting: Sitting): boolean => sittings.value[sitting.game] === sitting;
