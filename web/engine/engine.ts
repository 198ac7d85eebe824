// Questions to the C++, which runs in a worker.
import type { Questions } from "./questions";
import type { Language } from "./shapes";

/** The engine's message for bad input. */
export class Refusal extends Error {
  constructor(
    message: string,
    /** If the deal is one of another game. */
    readonly otherGame: string | null = null,
  ) {
    super(message);
  }
}

type Reply =
  { error: string; other_game?: string | null } | { broke: string } | Questions[keyof Questions][1];

const script = document.getElementById("engine")?.textContent ?? "";
const worker = new Worker(URL.createObjectURL(new Blob([script])));
const waiting: ((reply: Reply) => void)[] = [];
worker.onmessage = (event: MessageEvent<Reply>) => waiting.shift()?.(event.data);

/** Half of a surrogate pair has no UTF-8 form; the round trip makes it U+FFFD. */
function wellFormed(_key: string, value: unknown): unknown {
  const mayNotBe = typeof value === "string" && /\p{Surrogate}/u.test(value);
  return mayNotBe ? new TextDecoder().decode(new TextEncoder().encode(value)) : value;
}

/** Rejects with a Refusal. */
export function askEngine<Want extends keyof Questions>(
  language: Language,
  want: Want,
  details: Questions[Want][0],
  bytes?: Uint8Array,
): Promise<Questions[Want][1]> {
  worker.postMessage({
    request: JSON.stringify({ want, language, ...details }, wellFormed),
    bytes,
  });
  return new Promise((resolve, reject) => {
    waiting.push((reply) => {
      if ("broke" in reply) reject(new Error(reply.broke));
      else if ("error" in reply) reject(new Refusal(reply.error, reply.other_game ?? null));
      else resolve(reply);
    });
  });
}
