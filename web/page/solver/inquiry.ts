import { type Refusal, askEngine } from "../../engine/engine";
import type { Questions } from "../../engine/questions";
import { whileBusy } from "../shared/store";
import { language } from "../shared/words";

/**
 * A question that follows from the state. A reply is given only for the question that it answers,
 * and one is asked at a time: a dragged slider would otherwise queue hundreds.
 */
export class Inquiry<Want extends keyof Questions> {
  readonly #want: Want;
  #last?: { question: string; reply: Questions[Want][1] | Refusal };
  #isAsking = false;

  constructor(want: Want) {
    this.#want = want;
  }

  /** Undefined until the reply has come, and then the page is drawn again. */
  replyTo(details: Questions[Want][0]): Questions[Want][1] | Refusal | undefined {
    const question = JSON.stringify([language(), details]);
    if (this.#last?.question === question) return this.#last.reply;
    if (!this.#isAsking) void whileBusy(this.#ask(question, details));
    return undefined;
  }

  async #ask(question: string, details: Questions[Want][0]): Promise<void> {
    this.#isAsking = true;
    const reply = await askEngine(language(), this.#want, details).catch((fault: Refusal) => fault);
    this.#last = { question, reply };
    this.#isAsking = false;
  }
}
