// The standard output and error of one job, inside a worker.
import type { Ending, Job, JobResult } from "./protocol";
import { tell } from "./serve";

// A message costs more than a print, so later ones go together, and a time-out loses the last of them.
const WRITES_SENT_AT_ONCE = { usually: 300, whenShown: 20_000 };
const MILLISECONDS_BETWEEN_MESSAGES = 50;
/** At each end. All of it passes through the page's thread, there and back. */
const MOST_SHOWN_BYTES = 256 << 10;
const MOST_TRACED_OUTPUT_BYTES = 1 << 20;
const encoder = new TextEncoder();
const now = performance.now.bind(performance);

/** Keeps the two ends of a stream. */
class Capture {
  size = 0;
  text = "";
  readonly #decoder = new TextDecoder();

  constructor(
    readonly kept: number,
    readonly keepsAll = false,
  ) {}

  add(piece: string | Uint8Array): string {
    const text = typeof piece === "string" ? piece : this.#decoder.decode(piece, { stream: true });
    const isWide = typeof piece === "string" && /[^ -~\n]/.test(piece);
    this.size += (isWide ? encoder.encode(piece) : piece).length;
    this.text += text;
    if (!this.keepsAll && this.text.length > 4 * this.kept) {
      const all = this.text.replace(/\s{200,}/g, "\n"); // blanks must not push the answer out
      const isLong = all.length > 2 * this.kept;
      this.text = isLong ? `${all.slice(0, this.kept)}\n...\n${all.slice(-this.kept)}` : all;
    }
    return text;
  }
}

export class Streams {
  readonly #job: Job;
  readonly #kept: Record<"output" | "errors", Capture>;
  readonly #writesSentAtOnce: number;
  #unsent = { output: "", errors: "" };
  #writes = 0;
  #sentAt = 0;
  #isAbandoned = false;

  constructor(job: Job) {
    this.#job = job;
    // A trace ends by itself, and must be whole.
    const isShown = job.environment.CARDGAME_SHOW && !job.environment.CARDGAME_STEPS;
    const kept = isShown ? Math.min(job.kept_bytes, MOST_SHOWN_BYTES) : job.kept_bytes;
    const output = new Capture(kept, job.keeps_all_output);
    this.#kept = { output, errors: new Capture(kept) };
    this.#writesSentAtOnce = WRITES_SENT_AT_ONCE[isShown ? "whenShown" : "usually"];
  }

  get printed(): { output: string; errors: string } {
    return { output: this.#kept.output.text, errors: this.#kept.errors.text };
  }

  write(stream: "output" | "errors", piece: string | Uint8Array): void {
    if (this.#isAbandoned || (stream === "output" && this.#job.discards_output)) return;
    const capture = this.#kept[stream];
    const room = capture.kept - capture.size;
    const text = capture.add(piece);
    if (this.#floodsTrace) return this.#dropTrace();
    if (this.#kept.output.size > this.#job.output_size) return this.abandon("output");
    if (room <= 0) return;
    this.#unsent[stream] += text.slice(0, room);
    const mayWait = ++this.#writes > this.#writesSentAtOnce;
    if (mayWait && now() - this.#sentAt < MILLISECONDS_BETWEEN_MESSAGES) return;
    tell({ printed: this.#unsent });
    this.#unsent = { output: "", errors: "" };
    this.#sentAt = now();
  }

  get #floodsTrace(): boolean {
    if (!this.#job.environment.CARDGAME_STEPS) return false;
    const { output, errors } = this.#kept;
    return output.size > MOST_TRACED_OUTPUT_BYTES || errors.size > 2 * errors.kept;
  }

  /** A part of one is of no use, so none of it is sent. */
  #dropTrace(): void {
    this.#kept.output.text = this.#kept.errors.text = "";
    this.abandon("lacking");
  }

  /** Replies in the middle of a run, which cannot catch it. The page then ends this worker. */
  abandon(ending: Ending, lacking?: string, reason?: JobResult["reason"]): void {
    if (this.#isAbandoned) return;
    this.#isAbandoned = true;
    const ended = { ending, lacking, reason, code: 0 };
    tell({ reply: { ...ended, read_input: true, spent: true, ...this.printed } });
  }
}
