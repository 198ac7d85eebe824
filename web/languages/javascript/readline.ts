// Node's `readline`, as it is when the input is no terminal. npm has no build of it for browsers.
import { EventEmitter } from "events";
import { StringDecoder } from "string_decoder";
import { nodeError } from "../../../src/languages/javascript/harness/files.cjs";

type Input = NodeJS.ReadableStream;
type Output = NodeJS.WritableStream;
type Options = { input: Input; output?: Output; prompt?: string; terminal?: boolean };

export class Interface extends EventEmitter {
  readonly input: Input;
  readonly output?: Output;
  readonly terminal: boolean;
  line = "";
  paused = false;
  closed = false;
  #prompt: string;
  #unfinishedLine = "";
  #sawReturn = false;
  #question?: { answer: (line: string) => void; oldPrompt: string };
  #lines?: AsyncGenerator<string>;

  constructor(given: Options | Input, output?: Output) {
    super();
    const options = "input" in given ? given : { input: given, output };
    this.input = options.input;
    this.output = options.output;
    this.terminal = Boolean(options.terminal);
    this.#prompt = options.prompt ?? "> ";
    const decoder = new StringDecoder("utf8");
    const onData = (data: Buffer): void => this.write(decoder.write(data));
    const onError = (fault: unknown): boolean => this.emit("error", fault);
    const onEnd = (): void => {
      if (this.#unfinishedLine) this.emit("line", this.#unfinishedLine);
      this.close();
    };
    this.input.on("error", onError).on("data", onData).on("end", onEnd).resume();
    this.once("close", () =>
      this.input.off("error", onError).off("data", onData).off("end", onEnd),
    );
  }

  getPrompt(): string {
    return this.#prompt;
  }

  setPrompt(prompt: string): void {
    this.#prompt = prompt;
  }

  prompt(): void {
    this.resume();
    this.output?.write(this.#prompt);
  }

  question(query: string, ...rest: unknown[]): unknown {
    if (this.closed) throw nodeError(Error, "ERR_USE_AFTER_CLOSE", "readline was closed");
    const answer = rest.pop() as (line: string) => void;
    if (typeof answer !== "function") return;
    if (!this.#question) {
      this.#question = { answer, oldPrompt: this.#prompt };
      this.#prompt = query;
    }
    this.prompt();
  }

  pause(): this {
    if (this.paused) return this;
    this.input.pause();
    this.paused = true;
    this.emit("pause");
    return this;
  }

  resume(): this {
    if (!this.paused) return this;
    this.input.resume();
    this.paused = false;
    this.emit("resume");
    return this;
  }

  close(): void {
    if (this.closed) return;
    this.pause();
    this.closed = true;
    this.emit("close");
  }

  /** As in Node, the lines of one chunk all come, even after `close`. */
  write(text: string): void {
    const fresh = this.#sawReturn && text.startsWith("\n") ? text.slice(1) : text;
    this.#sawReturn = text.endsWith("\r");
    const lines = (this.#unfinishedLine + fresh).split(/\r\n|\n|\r/);
    this.#unfinishedLine = lines.pop() ?? "";
    for (const line of lines) {
      const question = this.#question;
      this.#question = undefined;
      this.#prompt = question?.oldPrompt ?? this.#prompt;
      if (question) question.answer(line);
      else this.emit("line", line);
    }
  }

  [Symbol.asyncIterator](): AsyncGenerator<string> {
    return (this.#lines ??= linesOf(this));
  }
}

/** It listens at once, and not only from the first `next`. */
function linesOf(reader: Interface): AsyncGenerator<string> {
  const lines: string[] = [];
  let end: { fault?: unknown } | undefined;
  let wake = (): void => {};
  reader.on("line", (line) => (end || lines.push(line), wake()));
  reader.on("error", (fault) => ((end = { fault }), wake()));
  reader.on("close", () => ((end ??= {}), wake()));
  return (async function* () {
    for (let at = 0; at < lines.length || !end;) {
      if (at < lines.length) yield lines[at++];
      else await new Promise<void>((resolve) => (wake = resolve));
    }
    if (end.fault) throw end.fault;
  })();
}

class PromisingInterface extends Interface {
  question(query: string): Promise<string> {
    return new Promise((resolve) => super.question(query, resolve));
  }
}

/** `lack` is called for a terminal that has an output, since Node would echo the input there. */
export function readlineModules(lack: (what: string) => never) {
  const moduleOf = (Kind: typeof Interface) => ({
    Interface: Kind,
    createInterface: function (given: Options | Input, output?: Output): Interface {
      const reader = new Kind(given, output);
      return reader.terminal && reader.output ? lack("readline's terminal: true") : reader;
    },
  });
  const promises = moduleOf(PromisingInterface);
  return { readline: { ...moduleOf(Interface), promises }, "readline/promises": promises };
}
