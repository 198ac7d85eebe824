// Recursion deeper than the browser's stack. A recursive method counts its depth. When that is too
// much, each of its frames saves its variables and returns `undefined`; they are then resumed one
// by one from the bottom of the stack. So a call costs little more than a plain one.
import { translateDeep, translateResuming } from "../translate/translate";
import { asThrowable, fail } from "./exceptions";
import type { Method } from "./method";
import { StackCutShort } from "./stops";
import type { Body } from "./values";

/** In words. A worker's stack has about three times as many, and the library needs some. */
export const MOST_DEPTH = 16_000;
/** What a browser's frame holds beside its variables. */
export const FRAME_WORDS = 16;
/** Each saved frame costs the browser about twice what it costs HotSpot. */
const MOST_STACK_BYTES = 64 << 20;
/** The place of a frame that has not begun. */
export const ENTRY = -1;

/** Of the thread that is running. */
export const stack = { bytes: 0 };

interface SavedFrame {
  recursion: Recursion;
  /** The call that it waits for. */
  at: number;
  values: unknown[];
}

let unwound: SavedFrame[] = [];
const bytesOf = (frame: SavedFrame): number => 8 * (frame.values.length + 2);

/** The two further forms of a method that can reach itself. */
export class Recursion {
  /** Takes the depth after the method's own arguments. */
  body?: Body = undefined;
  #resuming?: Body;

  constructor(readonly method: Method) {}

  link(): Body {
    return (this.body ??= translateDeep(this.method));
  }

  save(at: number, values: unknown[]): undefined {
    unwound.push({ recursion: this, at, values });
  }

  /** `outcome` gives the result of the call that the frame waits for, or throws. */
  resume({ at, values }: SavedFrame, outcome: () => unknown): unknown {
    if (at === ENTRY) return this.link()(...values, 0);
    return (this.#resuming ??= translateResuming(this.method))(at, values, outcome);
  }
}

/** Runs the frames that have just been saved, and gives the result of the outermost. */
export function finishUnwound(): unknown {
  const waiting: SavedFrame[] = [];
  let bytes = 0;
  let result: unknown;
  let fault: unknown;
  const outcome = (): unknown => {
    if (fault !== undefined) throw fault;
    return result === undefined ? fail("java/lang/StackOverflowError") : result;
  };
  for (;;) {
    if (unwound.length > 0) {
      for (const frame of unwound.reverse()) {
        waiting.push(frame);
        bytes += bytesOf(frame);
      }
      unwound = [];
      // The newest call is not made, so its caller finds no result.
      if (bytes > stack.bytes) bytes -= bytesOf(waiting.pop() as SavedFrame);
      else if (bytes > MOST_STACK_BYTES) throw new StackCutShort();
    }
    const frame = waiting.pop();
    if (!frame) return outcome();
    bytes -= bytesOf(frame);
    if (fault !== undefined && frame.recursion.method.code?.handlers.length === 0) continue;
    try {
      result = frame.recursion.resume(frame, outcome);
      fault = undefined;
    } catch (thrown) {
      fault = asThrowable(thrown);
    }
  }
}
