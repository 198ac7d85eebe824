// A worker that runs jobs, and is started again whenever it has had to be ended.
import { Deadline } from "./deadline";
import { SandboxedWorker } from "./frame";
import { loadPack } from "./packs";
import type { Files, Job, Reply } from "./protocol";

/** What a language of the page does. */
export interface Runtime {
  /** `box` is never changed: a build that goes on has a new one. `stop` ends the job at once. */
  run(job: Job, box: Files, stop: AbortSignal): Promise<Reply>;
}

export class Tool implements Runtime {
  readonly #pack: string;
  #starting?: Promise<SandboxedWorker>;
  #box?: Files;

  /** The file "worker" of the pack is the script, and it is given all the others. */
  constructor(pack: string) {
    this.#pack = pack;
  }

  async run(job: Job, box: Files, stop: AbortSignal): Promise<Reply> {
    const worker = await this.#living();
    stop.throwIfAborted();
    if (box !== this.#box) await worker.call({ put: (this.#box = box) });
    const end = (): void => worker.end();
    stop.throwIfAborted();
    stop.addEventListener("abort", end);
    const started = performance.now();
    const deadline = new Deadline(job.seconds, end);
    const reply = await worker.call({ run: job }).finally(() => {
      deadline.cancel();
      stop.removeEventListener("abort", end);
    });
    if (!reply || reply.spent) {
      end();
      this.#living().catch(() => {}); // ahead of the next job, which reports any fault
    }
    stop.throwIfAborted();
    if (reply) return { ...reply, seconds: (performance.now() - started) / 1000 };
    const seconds = deadline.allowedSeconds;
    return { ending: "time", code: 0, read_input: true, seconds, ...worker.printed };
  }

  async #living(): Promise<SandboxedWorker> {
    const starting = this.#starting;
    const worker = await starting?.catch(() => undefined);
    if (worker?.isAlive) return worker;
    if (starting === this.#starting) this.#starting = this.#start();
    return this.#starting as Promise<SandboxedWorker>;
  }

  async #start(): Promise<SandboxedWorker> {
    const { worker: script, ...files } = await loadPack(this.#pack);
    const worker = new SandboxedWorker(script);
    this.#box = undefined;
    await worker.call({ load: files });
    return worker;
  }
}
