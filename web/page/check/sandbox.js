// Workers inside the sandboxed frame, and the runtimes that they are given.

/** A reason for no verdict, as a message id and its values. */
export class Unjudged extends Error {
  /** @param {[string, ...string[]]} reason */
  constructor(...reason) {
    super(reason[0]);
    this.reason = reason;
  }
}

const SILENCE_MS = 6000;
/** @type {Map<number, (reply: any) => void>} */
const waiting = new Map();
/** @type {Promise<HTMLIFrameElement> | undefined} */
let opened;
let lastId = 0;

function openFrame() {
  const frame = Object.assign(document.createElement("iframe"), { src: `${SITE}runner.html`, hidden: true });
  frame.sandbox.add("allow-scripts");
  document.body.append(frame);
  return new Promise((resolve, reject) => {
    let quietTicks = 0;
    // Ticks, not the clock: a tab in the background gets few of either.
    const watch = setInterval(() => {
      if (document.hidden || ++quietTicks < SILENCE_MS / 500) return;
      clearInterval(watch);
      frame.remove();
      opened = undefined;
      reject(new Unjudged("page.no-runtime", "runner.html"));
      for (const answer of waiting.values()) answer({ ending: "memory", fatal: true, broke: "its frame crashed" });
    }, 500);
    window.onmessage = ({ source, data }) => {
      if (source !== frame.contentWindow) return;
      quietTicks = 0;
      resolve(frame);
      waiting.get(data.id)?.(data.reply);
    };
  });
}

/** One worker. It takes one request at a time. */
export class Sandboxed {
  #id = ++lastId;
  #frame = (opened ??= openFrame());
  #ended = false;

  /** @param {Uint8Array} script */
  constructor(script) {
    this.#post({ script }).catch(() => {}); // the first request reports a missing frame
  }

  get alive() {
    return !this.#ended && this.#frame === opened;
  }

  /**
   * @param {object} message
   * @param {Transferable[]} moved
   */
  async #post(message, moved = []) {
    (await this.#frame).contentWindow?.postMessage({ id: this.#id, ...message }, "*", moved);
  }

  /**
   * After `seconds`, or if the reply is fatal, the worker is ended.
   * @param {{ files?: Record<string, Uint8Array> } & Record<string, unknown>} request
   * @param {number} seconds
   */
  async call(request, seconds = 180) {
    const answered = new Promise((resolve) => waiting.set(this.#id, resolve));
    await this.#post({ request }, Object.values(request.files ?? {}).map((bytes) => /** @type {ArrayBuffer} */ (bytes.buffer)));
    const timer = setTimeout(() => waiting.get(this.#id)?.({ ending: "time", seconds, fatal: true, broke: "time" }), 1000 * seconds);
    const reply = await answered;
    clearTimeout(timer);
    waiting.delete(this.#id);
    if (reply.fatal || reply.broke) this.end();
    if (reply.unjudged) throw new Unjudged(.../** @type {[string, string]} */ (reply.unjudged));
    if (reply.broke && !(request.run && reply.ending)) throw new Unjudged("page.broke", String(reply.broke));
    return reply;
  }

  end() {
    this.#ended = true;
    this.#post({ end: true }).catch(() => {});
    waiting.get(this.#id)?.({ broke: "stopped" });
  }
}

/** @param {string} name */
function loadPart(name) {
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { src: SITE + name });
    script.addEventListener("part", (event) => resolve(/** @type {CustomEvent} */ (event).detail));
    script.onerror = () => reject(new Unjudged("page.no-runtime", name));
    script.onload = () => script.remove();
    document.head.append(script);
  });
}
Object.assign(window, {
  /** @param {string} base64 */
  cardgamePart(base64) {
    const text = atob(base64);
    const detail = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) detail[at] = text.charCodeAt(at);
    document.currentScript?.dispatchEvent(new CustomEvent("part", { detail }));
  },
});

/**
 * The files of a pack that build.mjs made.
 * @param {string} name
 * @param {(share: number) => void} progress
 */
export async function loadPack(name, progress) {
  const { parts, sizes } = MANIFEST[name];
  let loaded = 0;
  progress(0);
  const pieces = await Promise.all(parts.map((part) => loadPart(part).finally(() => progress(++loaded / parts.length))));
  const whole = await new Response(new Blob(pieces).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  let at = 0;
  return Object.fromEntries(sizes.map(([file, size]) => [file, new Uint8Array(whole.slice(at, (at += size)))]));
}
