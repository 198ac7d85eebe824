import { type CheckRequest, type Game, OWN } from "../../engine/shapes";
import { currentGame, isOwn, place } from "../frame/place";
import { nameOf } from "../problem/folder";
import { currentProblem } from "../problem/kept";
import { gameCalled, say } from "../shared/words";

/** A game's number at a judge, and how that judge calls a solution. */
export type Judge = Game["names"][number];

/** The first of a game's names is its own. */
export const judgesOf = (game: Game): Judge[] => game.names.slice(1);

export function currentJudge(): Judge {
  if (isOwn()) return { word: OWN, style: currentProblem().style };
  const { names } = currentGame();
  const { style } = names.find(({ word }) => word === place.value.word) ?? names[0];
  return judgesOf(currentGame()).find((judge) => judge.style === style) ?? names[0];
}

/** What a solution is checked against. A problem of one's own has its name then. */
export type Target = Pick<CheckRequest, "game" | "problem"> & { name?: string };

export function currentTarget(): Target {
  const problem = currentProblem();
  return isOwn()
    ? { game: OWN, problem: problem.version, name: nameOf(problem) }
    : { game: currentJudge().word };
}

export const isCurrent = ({ game, problem }: Target): boolean =>
  game === currentTarget().game && problem === currentTarget().problem;

export const targetLabel = ({ game, name }: Target): string => name ?? judgeLabel(game);

export function judgeLabel(word: string): string {
  const judge = gameCalled(word)?.names.find((name) => name.word === word);
  return judge ? say(`page.judge.${judge.style}`, word) : word;
}
