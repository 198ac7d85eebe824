// A time limit by the clock. A slow, busy or sleeping machine is not the solution's fault.
// It looks at the clock on each of the frame's beats, since a hidden tab's timers come late.
const USUAL_STEP_NANOSECONDS = 8; // of the loop below, on the benchmark's machine when it is quiet
const SLOWNESS_FROM_OWN_RUN = 1.5; // the solution is still running beside that loop
const MOST_SLOWNESS = 8;
/** A longer wait for a beat is a pause: the run may have stood still. */
const LONGEST_WAIT_SECONDS = 0.5;
/** Pauses within either bound are only left out of the time, or a busy machine would judge nothing. */
const MOST_PAUSE = { seconds: 1, shareOfLimit: 0.1 };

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
  /** Without its pauses. */
  seconds = 0;
  #pausedSeconds = 0;
  #lookedAt = performance.now();
  #isExtended = false;

  constructor(public allowedSeconds: number) {}

  /** Then neither the run's time nor its time-out says anything of the solution. */
  get hasJumped(): boolean {
    const { seconds, shareOfLimit } = MOST_PAUSE;
    return this.#pausedSeconds > Math.max(seconds, shareOfLimit * this.allowedSeconds);
  }

  lookAtClock(): void {
    const now = performance.now();
    const waited = (now - this.#lookedAt) / 1000;
    this.#lookedAt = now;
    if (waited > LONGEST_WAIT_SECONDS) this.#pausedSeconds += waited;
    else this.seconds += waited;
  }

  /** Gives whether the run must end now. */
  beat(): boolean {
    this.lookAtClock();
    if (this.hasJumped) return true;
    if (this.seconds >= this.allowedSeconds && !this.#isExtended) {
      this.#isExtended = true;
      this.allowedSeconds *= Math.max(1, slowness());
      this.#lookedAt = performance.now(); // that loop has kept the beats waiting
    }
    return this.seconds >= this.allowedSeconds;
  }
}
