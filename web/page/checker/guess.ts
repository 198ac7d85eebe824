import { editors } from "../../languages/editors";

/** It runs at each keystroke, and the start of a text tells enough. */
const MOST_CHARACTERS_READ = 8000;
const COMMENT = /\/\*[^]*?\*\/|\/\/.*|#(?![ \t]*(?:include|define|pragma)\b).*/;
const STRING = /"""[^]*?"""|'''[^]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/;
const PROSE = new RegExp(`${COMMENT.source}|(${STRING.source})`, "g");

/** The languages that fit equally well, the safest first. None if the text shows no sign. */
export function guessLanguages(source: string): string[] {
  const code = source
    .slice(0, MOST_CHARACTERS_READ)
    .replace(PROSE, (_, string) => (string ? '""' : ""))
    .replace(/[ \t]+/g, " ");
  const shows = (sign: RegExp): boolean => sign.test(code);
  const scores = Object.entries(editors).map(([name, { signs, ruledOutBy }]) => ({
    name,
    score: ruledOutBy?.some(shows) ? 0 : signs.filter(shows).length,
  }));
  const best = Math.max(1, ...scores.map(({ score }) => score));
  return scores.filter(({ score }) => score === best).map(({ name }) => name);
}
