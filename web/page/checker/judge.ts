import type { Game } from "../../engine/shapes";
import { currentGame, place } from "../frame/place";
import { gameCalled, say } from "../shared/words";

/** A game's number at a judge, and how that judge calls a solution. */
export type Judge = Game["names"][number];

/** The first of a game's names is its own. */
export const judgesOf = (game: Game): Judge[] => game.names.slice(1);

export function currentJudge(): Judge {
  const { names } = currentGame();
  const { style } = names.find(({ word }) => word === place.value.word) ?? names[0];
  return judgesOf(currentGame()).find((judge) => judge.style === style) ?? names[0];
}

export function judgeLabel(word: string): string {
  const judge = gameCalled(word)?.names.find((name) => name.word === word);
  return judge ? say(`page.judge.${judge.style}`, word) : word;
}
