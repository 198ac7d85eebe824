// A time limit by the clock. A slow or busy machine is not the solution's fault, so it gets longer.
const USUAL_STEP_NANOSECONDS = 8; // of the loop below, on the benchmark's machine when it is quiet
const SLOWNESS_FROM_OWN_RUN = 1.5; // the solution is still running beside that loop
const MOST_SLOWNESS = 8;

/** How many times slower than usual this machine is just now. */
function slowness(): number {
  const steps = 1e7;
  const started = performance.now();
  let state = 1;
  for (let step = 0; step < steps; step++) {
    state = (Math.imul(state ^ (state >> 7), 40503) + step) & 0xfffffff;
  }
  const taken = (performance.now() - started) * 1e6 + (state & 1);
  return Math.min(MOST_SLOWNESS, taken / steps / USUAL_STEP_NANOSECONDS / SLOWNESS_FROM_OWN_RUN);
}

export class Deadline {
  #timer: number;

  constructor(
    public allowedSeconds: number,
    expire: () => void,
  ) {
    this.#timer = window.setTimeout(() => {
      const more = allowedSeconds * Math.max(0, slowness() - 1);
      this.allowedSeconds += more;
      this.#timer = window.setTimeout(expire, 1000 * more);
    }, 1000 * allowedSeconds);
  }

  cancel(): void {
    clearTimeout(this.#timer);
  }
}
