// Recursion deeper than the browser's stack. A recursive method counts its depth. When that is too
// much, each of its frames saves its variables and returns `undefined`; they are then resumed one
// by one from the bottom of the stack. So a call costs little more than a plain one.
import { translateDeep, translateResuming } from "../translate/translate";
import { asThrowable, fail } from "./exceptions";
import type { Method } from "./method";
import { Exit, StackCutShort } from "./stops";
import type { Body } from "./values";

/** In words. A worker's stack has about three times as many, and the library needs some. */
export const MOST_DEPTH = 16_000;
/** What a browser's frame holds beside its variables. */
export const FRAME_WORDS = 16;
/** However much a thread asks for, so that an endless recursion cannot take the page down. */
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

/** The waiting frames of all runs. Endless recursion leaves millions, so it is flat and is reused. */
const words: unknown[] = [];
let top = 0;

function take(): unknown {
  const word = words[--top];
  words[top] = 0;
  return word;
}

class WaitingFrames {
  /** That they would take on HotSpot's stack. */
  bytes = 0;

  push({ recursion, at, values }: SavedFrame): void {
    for (const value of values) words[top++] = value;
    words[top++] = values.length;
    words[top++] = at;
    words[top++] = recursion;
    this.bytes += 8 * (values.length + 2);
  }

  pop(): SavedFrame | undefined {
    if (this.bytes === 0) return;
    const recursion = take() as Recursion;
    const at = take() as number;
    const values = new Array(take() as number);
    for (let index = values.length - 1; index >= 0; index--) values[index] = take();
    this.bytes -= 8 * (values.length + 2);
    return { recursion, at, values };
  }
}

/** Runs the frames that have just been saved, and gives the result of the outermost. */
export function finishUnwound(): unknown {
  const waiting = new WaitingFrames();
  let result: unknown;
  let fault: unknown;
  const outcome = (): unknown => {
    if (fault !== undefined) throw fault;
    return result === undefined ? fail("java/lang/StackOverflowError") : result;
  };
  for (;;) {
    if (unwound.length > 0) {
      for (const frame of unwound.reverse()) waiting.push(frame);
      unwound = [];
      // The newest call is not made, so its caller finds no result.
      if (waiting.bytes > stack.bytes) waiting.pop();
      else if (waiting.bytes > MOST_STACK_BYTES) throw new StackCutShort();
    }
    const frame = waiting.pop();
    if (!frame) return outcome();
    if (fault !== undefined && frame.recursion.method.code?.handlers.length === 0) continue;
    try {
      result = frame.recursion.resume(frame, outcome);
      fault = undefined;
    } catch (thrown) {
      if (thrown instanceof Exit) while (waiting.pop()); // the worker goes on to the next run
      fault = asThrowable(thrown);
    }
  }
}
