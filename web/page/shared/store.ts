// State is a few immutable values. After any change the whole page is drawn again from them.

let draw = (): void => {};
let isHeld = false;
let isOutdated = false;
let unfinished = 0;

/** Makes several changes, and draws once. Synchronous, so a script sees its click's effect. */
export function together(changes: () => void): void {
  if (isHeld) return changes();
  isHeld = true;
  try {
    changes();
    while (isOutdated) {
      isOutdated = false;
      draw();
    }
  } finally {
    isHeld = false;
  }
}

function redraw(): void {
  together(() => (isOutdated = true));
}

export function startDrawing(page: () => void): void {
  draw = page;
  redraw();
}

export class Store<State extends object> {
  #value: Readonly<State>;
  readonly #keep?: (state: State) => void;

  constructor(value: State, keep?: (state: State) => void) {
    this.#value = value;
    this.#keep = keep;
  }

  get value(): Readonly<State> {
    return this.#value;
  }

  update(change: Partial<State>): void {
    this.#value = { ...this.#value, ...change };
    this.#keep?.(this.#value);
    redraw();
  }
}

/**
 * Skips a call with the very values of the last, so focus and scrolling survive a redraw. Values
 * past those that `effect` takes name what else it depends on.
 */
export function whenChanged<Values extends unknown[]>(
  effect: (...values: Values) => void,
): (...values: [...Values, ...unknown[]]) => void {
  let last: unknown[] | undefined;
  return (...values) => {
    if (last?.every((value, index) => value === values[index])) return;
    last = values;
    effect(...(values as unknown as Values));
  };
}

export const isBusy = (): boolean => unfinished > 0;

/** The page counts as busy until `work` has ended. */
export async function whileBusy(work: Promise<unknown>): Promise<void> {
  unfinished++;
  redraw();
  try {
    await work;
  } finally {
    unfinished--;
    redraw();
  }
}
