// What every worker shares: answering the page, and keeping what a run prints.
const OUTPUT_LIMIT = 8 << 20;
const KEPT = 4096; // characters, at each end of a stream
const post = self.postMessage.bind(self);

/**
 * Each request has one key, which names its handler.
 * @param {Record<string, (details: any) => unknown>} handlers
 */
export function serve(handlers) {
  self.addEventListener("message", async ({ data }) => {
    const [[name, details]] = Object.entries(data);
    try {
      post((await handlers[name](details)) ?? {});
    } catch (fault) {
      post({ broke: String(fault) });
    }
  });
}

/**
 * Answers in the middle of a run. The page then ends this worker.
 * @param {Result} result
 */
export function giveUp(result) {
  post({ ...result, fatal: true });
}

/** @param {Record<string, Uint8Array<ArrayBuffer>>} files What a package would have downloaded. */
export function fetchFrom(files) {
  return async (/** @type {unknown} */ address) =>
    new Response(files[String(address).split("/").pop() ?? ""], { headers: { "Content-Type": "application/wasm" } });
}

/** Keeps the two ends of a stream. */
export class Capture {
  text = "";
  #size = 0;
  #decoder = new TextDecoder();

  /** @param {boolean} limited Whether a flood ends the run. */
  constructor(limited = false) {
    this.limited = limited;
  }

  /** @param {string | Uint8Array} piece */
  write(piece) {
    this.#size += piece.length;
    if (this.limited && this.#size > OUTPUT_LIMIT) {
      this.limited = false;
      giveUp({ ending: "output", output: this.text });
    }
    this.text += typeof piece === "string" ? piece : this.#decoder.decode(piece, { stream: true });
    if (this.text.length <= 4 * KEPT) return;
    const text = this.text.replace(/\s{200,}/g, "\n"); // blanks must not push the answer out
    this.text = text.length > 2 * KEPT ? `${text.slice(0, KEPT)}\n...\n${text.slice(-KEPT)}` : text;
  }
}
