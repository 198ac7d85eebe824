// The standard output and error of one job, inside a worker.
import type { Ending, Job } from "./protocol";
import { tell } from "./serve";

// A message costs more than a print, so later ones go together, and a time-out loses the last of them.
const WRITES_SENT_AT_ONCE = { usually: 300, whenShown: 20_000 };
const MILLISECONDS_BETWEEN_MESSAGES = 50;
const encoder = new TextEncoder();
const now = performance.now.bind(performance);

/** Keeps the two ends of a stream. */
class Capture {
  size = 0;
  text = "";
  readonly #decoder = new TextDecoder();

  constructor(readonly kept: number) {}

  add(piece: string | Uint8Array): string {
    const text = typeof piece === "string" ? piece : this.#decoder.decode(piece, { stream: true });
    const isWide = typeof piece === "string" && /[^ -~\n]/.test(piece);
    this.size += (isWide ? encoder.encode(piece) : piece).length;
    this.text += text;
    if (this.text.length > 4 * this.kept) {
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
  #unsent = { output: "", errors: "" };
  #writes = 0;
  #sentAt = 0;
  #isAbandoned = false;

  constructor(job: Job) {
    this.#job = job;
    this.#kept = { output: new Capture(job.kept_bytes), errors: new Capture(job.kept_bytes) };
  }

  get printed(): { output: string; errors: string } {
    return { output: this.#kept.output.text, errors: this.#kept.errors.text };
  }

  write(stream: "output" | "errors", piece: string | Uint8Array): void {
    if (this.#isAbandoned || (stream === "output" && this.#job.discards_output)) return;
    const capture = this.#kept[stream];
    const isWanted = capture.size < capture.kept;
    const text = capture.add(piece);
    if (this.#kept.output.size > this.#job.output_size) return this.abandon("output");
    if (!isWanted) return;
    this.#unsent[stream] += text;
    const { CARDGAME_SHOW: isShown, CARDGAME_STEPS: isTraced } = this.#job.environment;
    const purpose = isShown && !isTraced ? "whenShown" : "usually"; // a trace ends by itself
    const mayWait = ++this.#writes > WRITES_SENT_AT_ONCE[purpose];
    if (mayWait && now() - this.#sentAt < MILLISECONDS_BETWEEN_MESSAGES) return;
    tell({ printed: this.#unsent });
    this.#unsent = { output: "", errors: "" };
    this.#sentAt = now();
  }

  /** Replies in the middle of a run, which cannot catch it. The page then ends this worker. */
  abandon(ending: Ending, lacking?: string): void {
    if (this.#isAbandoned) return;
    this.#isAbandoned = true;
    tell({ reply: { ending, lacking, code: 0, read_input: true, spent: true, ...this.printed } });
  }
}
