// Runs jobs in a worker, each within its deadline.
import { Deadline } from "./deadline";
import { type SandboxedWorker, beats } from "./frame";
import type { Files, Job, Reply } from "./protocol";
import { Supply } from "./supply";
import { inTurn } from "./turns";
import { Unjudged } from "./unjudged";

/** What a language of the page does. */
export interface Runtime {
  /** `box` is never changed: a build that goes on has a new one. `stop` ends the job at once. */
  run(job: Job, box: Files, stop: AbortSignal): Promise<Reply>;
  /** Ends the worker in which solutions have run, and so all that they changed or left running. */
  startAfresh(): void;
}

const MOST_TRIES = 3;

export class Tool implements Runtime {
  readonly #supply: Supply;
  #last?: { worker: SandboxedWorker; box: Files };

  /** One that runs solutions needs a new worker for each check, so it has the next one ready. */
  constructor(pack: string, runsSolutions = false) {
    this.#supply = new Supply(pack, runsSolutions);
  }

  run(job: Job, box: Files, stop: AbortSignal): Promise<Reply> {
    return inTurn(this.#supply, async () => {
      for (let tries = 0; tries < MOST_TRIES; tries++) {
        const reply = await this.#try(job, box, stop);
        if (reply) return reply;
      }
      throw new Unjudged("page.kept-pausing");
    });
  }

  startAfresh(): void {
    this.#last?.worker.end();
    this.#last = undefined;
  }

  /** Gives nothing if the clock jumped. */
  async #try(job: Job, box: Files, stop: AbortSignal): Promise<Reply | undefined> {
    const worker = await this.#supply.worker();
    stop.throwIfAborted();
    const deadline = new Deadline(job.seconds);
    const end = (): void => worker.end();
    const beat = (): void => void (deadline.beat() && end());
    stop.addEventListener("abort", end);
    beats.add(beat);
    const reply = await this.#call(worker, job, box).finally(() => {
      beats.delete(beat);
      stop.removeEventListener("abort", end);
    });
    deadline.lookAtClock();
    if (!reply || reply.spent) {
      end();
      this.#supply.worker().catch(() => {}); // ahead of the next job, which reports any fault
    }
    stop.throwIfAborted();
    if (deadline.hasJumped) return undefined;
    if (reply) return { ...reply, seconds: deadline.seconds };
    const seconds = deadline.allowedSeconds;
    return { ending: "time", code: 0, read_input: true, seconds, ...worker.printed };
  }

  /** The deadline covers the `put` too, since what an earlier deal left running can hold it up. */
  async #call(worker: SandboxedWorker, job: Job, box: Files): Promise<Reply | null> {
    const hasBox = this.#last?.worker === worker && this.#last.box === box;
    this.#last = { worker, box };
    if (!hasBox) await worker.call({ put: box });
    return worker.call({ run: job });
  }
}
