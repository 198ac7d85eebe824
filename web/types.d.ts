// The replies of engine.cpp.
interface Trap { id: string; idea: string; lists: string; plain: string; right: number; wrong: number }
interface Game {
  name: string; title: string; source: string; rules: string; examples: string[];
  size: number; step: number; largest: number; tables: boolean; traps: Trap[];
}
interface Introduction { games: Game[]; messages: Record<string, string> }

interface Table { alignment: string; rows: string[][]; marked: number[][] }
interface Section { title: string; paragraphs: string[]; table: Table }
interface Solution {
  answer: number; sentence: string; warning: string; deal: string; steps: string[];
  sections: Section[]; picture: string;
}

interface Zone { label: string; cards: number[]; hidden: number; in_play: number }
interface Choice { step: string; label: string; best: number }
interface Position {
  status: string; zones: Zone[]; choices: Choice[]; mark: number; hint?: Choice; review?: string[];
}

interface Replies {
  games: Introduction; solution: Solution; position: Position;
  answer: { answer: number }; lists: { deal: string }; shuffle: { deal: string };
}

// What Emscripten builds.
declare function createEngine(): Promise<{
  allocateUTF8(text: string): number;
  UTF8ToString(address: number): string;
  _cardgame_answer(address: number): number;
  _free(address: number): void;
}>;
