// A browser's errors, in Node's words.
import { inspect } from "node-inspect-extracted";
import { EndlessRecursion } from "./heap";

/** Our own frames must not push the user's out. */
export const FRAMES_IN_A_TRACE = 50;
const MOST_FRAMES_SHOWN = 5;
/** Chromium writes `at name (place)`, and Firefox `name@place`. */
const FRAME = /^\s*(?:at (?:(.*) \()?|(.*)@)(\/box\/(?:cardgame_)?solution\.[cm]js):(\d+)/gm;

/** As Firefox tells it. */
const hasTooManyArguments = (fault: Error): boolean =>
  fault instanceof RangeError && /^too many .*arguments/.test(fault.message);

/** Whether the browser's own stack is full, which says nothing of a judge's. */
export function isOverflow(fault: unknown): fault is Error {
  if (!(fault instanceof Error) || fault instanceof EndlessRecursion) return false;
  return (
    /Maximum call stack size|too much recursion/.test(fault.message) || hasTooManyArguments(fault)
  );
}

/** Of an overflow. Recursion would have left more frames than a trace holds. */
export function isOneLargeCall(fault: Error): boolean {
  return hasTooManyArguments(fault) || String(fault.stack).split("\n").length < FRAMES_IN_A_TRACE;
}

/** `sourceOf` gives the text of a file. */
export function describe(fault: unknown, sourceOf: (path: string) => string): string {
  // Firefox throws this bare string.
  if (fault === "out of memory") return "FATAL ERROR: JavaScript heap out of memory\n";
  if (!(fault instanceof Error)) return `Uncaught ${inspect(fault)}\n`;
  const frames = [...String(fault.stack).matchAll(FRAME)].slice(0, MOST_FRAMES_SHOWN);
  const trace = frames.map(([, inChromium, inFirefox, path, line]) => {
    const name = /^[\w.]+$/.exec(inChromium ?? inFirefox ?? "")?.[0];
    return `    at ${name && !name.endsWith("eval") ? `${name} (${path}:${line})` : `${path}:${line}`}\n`;
  });
  const [, , , path, line] = frames[0] ?? [];
  const place = path ? `${path}:${line}\n${sourceOf(path).split("\n")[Number(line) - 1]}\n\n` : "";
  return `${place}${fault.name}: ${fault.message}\n${trace.join("")}`;
}
