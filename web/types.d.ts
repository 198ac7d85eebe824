// The replies of the engine, and what the page and its workers tell each other.
type Style = "program" | "function";
interface Field { name: string; is_list: boolean }
interface Trap {
  title: string; idea: string; lists: string; plain: string; right: number; wrong: number;
  values: Record<string, number | number[]>;
}
interface Game {
  name: string; names: { word: string; style: Style }[]; fields: Field[];
  title: string; source: string; rules: string; examples: string[];
  size: number; step: number; largest: number; tables: boolean; traps: Trap[];
}
interface Introduction {
  games: Game[]; languages: { name: string; extensions: string[] }[]; messages: Record<string, string>;
}

interface Table { alignment: string; rows: string[][]; marked: number[][]; has_header: boolean }
interface Section {
  title: string; paragraphs: string[]; table: Table; listing: string; topic: string;
  reveal: "deal" | "cause" | "fix";
}
interface Solution {
  answer: number; sentence: string; warning: string; deal: string; steps: string[];
  sections: Section[]; picture: string;
}

interface Zone { label: string; cards: number[]; hidden: number; in_play: number }
interface Choice { step: string; label: string; best: number; why: string }
interface Position {
  status: string; zones: Zone[]; choices: Choice[]; mark: number; hint?: Choice; review?: string[];
}

interface CheckReport {
  verdict: string; mistakes: string[]; line: number | null; sections: Section[];
  counterexample?: { deal: object } | null; deal?: string; position?: Position;
}
interface NeedsBuild { need: "build"; game: string; megabytes: number; c_arguments: string; cpp_arguments: string }
interface NeedsRuns {
  need: "runs"; game: string; style: Style; lens: string; seconds: number;
  jobs: { input: string; values: string }[]; stage: { words: string; done: number; total: number };
}

interface BuildRequest extends NeedsBuild { source: string; extension: string; fill?: string }
interface Note { id: string; values: string[] }
interface Build {
  file_name: string; errors: string; warnings?: string; notes: Note[]; lenses: string[];
  program: boolean; function: boolean;
}
interface Job { style: Style; lens: string; input: string; values: string }
interface Result {
  ending: "exited" | "time" | "output" | "memory" | "overflow" | "bounds" | "trap";
  code?: number; output?: string; errors?: string; answer?: string; variables?: string;
  read_input?: boolean; hid_a_fault?: boolean; offsets?: string[]; fatal?: boolean;
}

// What build.mjs fills in: the packs of runtimes, and the way to them from the page.
type Manifest = Record<string, { parts: string[]; sizes: [string, number][] }>;
declare const MANIFEST: Manifest;
declare const SITE: string;
declare module "*.py" { const text: string; export default text }
declare module "pyodide/pyodide.asm.mjs";

interface Replies {
  games: Introduction; solution: Solution; position: Position;
  text: { text: string }; check: CheckReport | NeedsBuild | NeedsRuns; report: CheckReport;
  answer: { answer: number; deal: string }; lists: { deal: string }; shuffle: { deal: string };
}

// What Emscripten builds.
declare function createEngine(): Promise<{
  allocateUTF8(text: string): number;
  UTF8ToString(address: number): string;
  _cardgame_answer(address: number): number;
  _free(address: number): void;
}>;
