// Runs calls on the heap, for the code that deepen.ts writes. A worker's own stack holds a few
// thousand calls, and a judge's holds hundreds of thousands.
type Steps = (this: unknown, ...values: unknown[]) => unknown;
/** Puts a function's first tests in front of it. */
type Shortcut = (steps: Steps) => Steps;
type Callable = ((...values: unknown[]) => unknown) & { $steps?: Steps };

/** About what Node holds with --stack-size=65536. */
const MOST_FRAMES = 700_000;

/** The heap is full too, so a judge's stack would be. */
export class EndlessRecursion extends RangeError {
  constructor() {
    super("Maximum call stack size exceeded");
  }
}

/** Marks the generators that are calls, and not values of the solution's own. */
function Frame(): void {}
Frame.prototype = function* () {}.prototype;

/** `mayCatch` is false if the code has no `try`, so that an error need not visit each frame. */
export function newHeap(mayCatch: boolean) {
  const callers: Generator[] = [];
  let latest: unknown; // a call's frame, or its result
  let receiver: unknown;

  function run(first: Generator): unknown {
    const bottom = callers.length;
    let frame = first;
    let hasThrown = false;
    for (;;) {
      try {
        const step = hasThrown ? frame.throw(latest) : frame.next();
        hasThrown = false;
        if (!step.done) {
          callers.push(frame);
          frame = latest as Generator;
          continue;
        }
        latest = step.value;
      } catch (fault) {
        if (!mayCatch) callers.length = bottom;
        if (callers.length === bottom) throw fault;
        latest = fault;
        hasThrown = true;
      }
      if (callers.length === bottom) return latest;
      frame = callers.pop() as Generator;
    }
  }

  return {
    /** The plain function that `steps` was made from. An arrow gives its `this`. */
    plain(steps: Steps, shortcut?: Shortcut, ...fixedThis: [unknown] | []): unknown {
      steps.prototype = Frame.prototype;
      const start = shortcut?.(steps) ?? steps;
      const $steps = fixedThis.length === 1 ? start.bind(fixedThis[0]) : start;
      function plain(this: unknown, ...values: unknown[]): unknown {
        const started = $steps.apply(this, values);
        return started instanceof Frame ? run(started as Generator) : started;
      }
      return Object.defineProperties(plain, {
        $steps: { value: $steps },
        length: { value: steps.length },
        toString: { value: () => String(steps) },
      });
    },
    stepsOf: (callee?: Callable) => callee?.$steps ?? callee,
    hold: (object: unknown) => (receiver = object),
    held: () => receiver,
    isFrame(value: unknown): boolean {
      latest = value;
      if (!(value instanceof Frame)) return false;
      if (callers.length >= MOST_FRAMES) throw new EndlessRecursion();
      return true;
    },
    result: () => latest,
  };
}
