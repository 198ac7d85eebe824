import type { Signs } from "../../languages/editor";
import { editors } from "../../languages/editors";
import { unsupported } from "../../languages/unsupported";

/** It runs at each keystroke, and the start of a text tells enough. */
const MOST_CHARACTERS_READ = 8000;
const COMMENT = /\/\*[^]*?\*\/|\/\/.*|#(?![ \t]*(?:include|define|pragma)\b).*/;
const STRING = /"""[^]*?"""|'''[^]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/;
const PROSE = new RegExp(`${COMMENT.source}|(${STRING.source})`, "g");

/** One sign of a language that is not supported could be chance. */
const LEAST_UNSUPPORTED_SIGNS = 2;

function bestOf(
  languages: Record<string, Signs>,
  code: string,
): { names: string[]; score: number } {
  const shows = (sign: RegExp): boolean => sign.test(code);
  const scores = Object.entries(languages).map(([name, { signs, ruledOutBy }]) => ({
    name,
    score: ruledOutBy?.some(shows) ? 0 : signs.filter(shows).length,
  }));
  const score = Math.max(1, ...scores.map((one) => one.score));
  return { names: scores.filter((one) => one.score === score).map(({ name }) => name), score };
}

function guess(source: string): { supported: string[]; other?: string } {
  const code = source
    .slice(0, MOST_CHARACTERS_READ)
    .replace(PROSE, (_, string) => (string ? '""' : ""))
    .replace(/[ \t]+/g, " ");
  const [ours, others] = [bestOf(editors, code), bestOf(unsupported, code)];
  const isOther = others.score >= Math.max(LEAST_UNSUPPORTED_SIGNS, ours.score);
  return isOther ? { supported: [], other: others.names[0] } : { supported: ours.names };
}

/** The languages that fit equally well, the safest first. None if the text shows no sign. */
export const guessLanguages = (source: string): string[] => guess(source).supported;

export const guessUnsupported = (source: string): string | undefined => guess(source).other;
