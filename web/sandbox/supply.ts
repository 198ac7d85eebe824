// Where a tool's workers come from.
import { SandboxedWorker } from "./frame";
import { loadPack } from "./packs";
import type { Files } from "./protocol";

export class Supply {
  readonly #pack: string;
  readonly #keepsSpare: boolean;
  #files?: Files;
  #current?: Promise<SandboxedWorker>;
  #spare?: Promise<SandboxedWorker | undefined>;

  /**
   * The file "worker" of the pack is the script, and it is given all the others. A spare costs
   * memory, but it is ready at once, and keeps the browser's compiled WebAssembly alive.
   */
  constructor(pack: string, keepsSpare: boolean) {
    this.#pack = pack;
    this.#keepsSpare = keepsSpare;
  }

  /** The same one until it is ended. */
  async worker(): Promise<SandboxedWorker> {
    const current = this.#current;
    const worker = await current?.catch(() => undefined);
    if (worker?.isAlive) return worker;
    if (current === this.#current) this.#current = this.#next();
    return this.#current as Promise<SandboxedWorker>;
  }

  async #next(): Promise<SandboxedWorker> {
    const spare = await this.#spare;
    const worker = spare?.isAlive ? spare : await this.#start();
    if (this.#keepsSpare) this.#spare = this.#start().catch(() => undefined);
    return worker;
  }

  async #start(): Promise<SandboxedWorker> {
    const { worker: script, ...files } = this.#keepsSpare
      ? structuredClone((this.#files ??= await loadPack(this.#pack)))
      : await loadPack(this.#pack);
    const worker = new SandboxedWorker(script);
    await worker.call({ load: files });
    return worker;
  }
}
