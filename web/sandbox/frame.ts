// The page's end of the protocol: workers inside the sandboxed frame.
import type { FromFrame, FromWorker, Reply, Request, ToFrame } from "./protocol";
import { Unjudged } from "./unjudged";

/** The frame's process has gone, as when a solution takes all memory. */
export class FrameCrashed extends Unjudged {
  constructor() {
    super("page.broke", "its frame crashed");
  }
}

const TICK_MILLISECONDS = 500;
const MOST_QUIET_TICKS = 12;
const listeners = new Map<number, (message: FromWorker | Unjudged) => void>();
/** Each is called about ten times a second while the frame lives, in a hidden tab too. */
export const beats = new Set<() => void>();
let opened: Promise<HTMLIFrameElement> | undefined;
let lastId = 0;

function openFrame(): Promise<HTMLIFrameElement> {
  const frame = document.createElement("iframe");
  Object.assign(frame, { src: `${SITE}runner.html`, hidden: true });
  frame.sandbox.add("allow-scripts");
  document.body.append(frame);
  return new Promise((resolve, reject) => {
    let quietTicks = 0;
    // Ticks, not the clock: a sleep of any length is only one of them.
    const watch = setInterval(() => {
      if (++quietTicks < MOST_QUIET_TICKS) return;
      clearInterval(watch);
      frame.remove();
      opened = undefined;
      reject(new Unjudged("page.no-runtime", "runner.html"));
      for (const listen of listeners.values()) listen(new FrameCrashed());
    }, TICK_MILLISECONDS);
    window.onmessage = ({ source, data }: MessageEvent<FromFrame>) => {
      if (source !== frame.contentWindow) return;
      quietTicks = 0;
      resolve(frame);
      if (data.id === undefined) for (const beat of beats) beat();
      else listeners.get(data.id)?.({ broke: data.broke });
    };
  });
}

export class SandboxedWorker {
  /** So far, by the request that is under way. */
  printed = { output: "", errors: "" };
  readonly #id = ++lastId;
  readonly #frame = (opened ??= openFrame());
  readonly #port: MessagePort;
  #hasEnded = false;

  constructor(script: Uint8Array<ArrayBuffer>) {
    const { port1, port2 } = new MessageChannel();
    this.#port = port1;
    port1.onmessage = ({ data }: MessageEvent<FromWorker>) => listeners.get(this.#id)?.(data);
    this.#post({ id: this.#id, script }, [port2]).catch(() => {}); // a request reports a missing frame
  }

  get isAlive(): boolean {
    return !this.#hasEnded && this.#frame === opened;
  }

  /** The files of a `load` are moved, not copied. Gives null if the worker is ended first. */
  async call(request: Request): Promise<Reply | null> {
    await this.#frame;
    if (!this.isAlive) return null;
    this.printed = { output: "", errors: "" };
    const answered = new Promise<Reply | null>((resolve, reject) => {
      listeners.set(this.#id, (message) => {
        if ("printed" in message) {
          this.printed.output += message.printed.output;
          this.printed.errors += message.printed.errors;
          return;
        }
        listeners.delete(this.#id);
        if ("reply" in message) return resolve(message.reply);
        this.end();
        reject("broke" in message ? new Unjudged("page.broke", message.broke) : message);
      });
    });
    const moved = "load" in request ? Object.values(request.load) : [];
    this.#port.postMessage(
      request,
      moved.map((bytes) => bytes.buffer),
    );
    return answered;
  }

  end(): void {
    this.#hasEnded = true;
    this.#port.close();
    this.#post({ id: this.#id, end: true }).catch(() => {});
    listeners.get(this.#id)?.({ reply: null });
  }

  async #post(message: ToFrame, moved: Transferable[] = []): Promise<void> {
    (await this.#frame).contentWindow?.postMessage(message, "*", moved);
  }
}
