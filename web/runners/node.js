// A stand-in for the little of Node that solutions use. Whatever else one asks for is noted in
// `lacks`, so that its failure is not taken for the solution's.
import { Capture } from "./serve.js";

/** @typedef {(...values: any[]) => unknown} Callback */

export class Exit extends Error {}

const startTimer = setTimeout.bind(globalThis);
const channel = new MessageChannel();
/** Resolves once every promise that is ready has run. */
const nextTask = () => new Promise((resolve) => ((channel.port1.onmessage = resolve), channel.port2.postMessage(0)));

/**
 * As console.log shows a value, near enough.
 * @param {unknown} value
 * @param {number} depth
 * @returns {string}
 */
function shown(value, depth = 0) {
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "string") return depth > 0 ? `'${value}'` : value;
  if (typeof value !== "object" || value === null || value instanceof Error) return Object.is(value, -0) ? "-0" : String(value);
  if (depth > 2) return "[...]";
  const inner = (/** @type {unknown} */ item) => shown(item, depth + 1);
  if (Symbol.iterator in value) return `[ ${Array.from(/** @type {unknown[]} */ (value), inner).slice(0, 100).join(", ")} ]`;
  return `{ ${Object.entries(value).map(([key, item]) => `${key}: ${inner(item)}`).join(", ")} }`;
}

/** @param {unknown[]} values */
function formatted(...values) {
  const [first, ...rest] = values;
  if (typeof first !== "string") return values.map((value) => shown(value)).join(" ");
  const filled = first.replace(/%[dis]/g, (mark) => (rest.length > 0 ? shown(rest.shift()) : mark));
  return [filled, ...rest.map((value) => shown(value))].join(" ");
}

/** Bytes that can also be text, as a Buffer can. */
class Bytes extends Uint8Array {
  toString() {
    return new TextDecoder().decode(this);
  }
}

export class Node {
  /** @type {Result["ending"]} */
  ending = "exited";
  code = 0;
  readInput = false;
  lacks = "";
  errors = new Capture();
  #ended = false;
  /** @type {Callback[]} */
  #tasks = [];
  /** @type {Set<Promise<unknown>>} */
  #timers = new Set();
  #fail;

  /**
   * @param {Record<string, string>} files
   * @param {boolean} isProgram
   * @param {boolean} shows
   * @param {(fault: unknown) => void} fail
   */
  constructor(files, isProgram, shows, fail) {
    this.files = files;
    this.#fail = fail;
    this.output = new Capture(isProgram);
    const writer = (/** @type {Capture} */ stream) => (/** @type {unknown} */ text) => this.#ended || stream.write(String(text));
    const logger = (/** @type {Capture} */ stream) => (/** @type {unknown[]} */ ...values) => void writer(stream)(formatted(...values) + "\n");
    const [log, error] = [logger(this.output), logger(this.errors)];
    const process = this.#partial("process", {
      platform: "linux",
      argv: ["node", "harness", "/box/solution.js"],
      env: shows ? { CARDGAME_SHOW: "1" } : {},
      stdin: this.#emitter({ fd: 0, resume() {}, pause() {}, setEncoding() {} }, () => [["data", this.#read(0)], ["end"], ["close"]]),
      stdout: { fd: 1, write: writer(this.output) },
      stderr: { fd: 2, write: writer(this.errors) },
      nextTick: queueMicrotask.bind(globalThis),
      cwd: () => "/box",
      exit: (code = 0) => {
        this.end(Number(code));
        throw new Exit();
      },
    });
    this.globals = {
      process,
      global: globalThis,
      console: this.#partial("console", { log, info: log, debug: log, table: log, error, warn: error, assert() {}, time() {}, timeEnd() {} }),
      Buffer: this.#partial("Buffer", {}),
      setImmediate: (/** @type {Callback} */ callback) => this.#tasks.push(callback),
      setTimeout: (/** @type {Callback} */ callback, delay = 0) => {
        /** @type {Promise<unknown>} */
        const timer = new Promise((resolve) => startTimer(resolve, delay)).then(() => (this.#timers.delete(timer), this.#tasks.push(callback)));
        this.#timers.add(timer);
      },
    };
    const check = (/** @type {unknown} */ holds) => {
      if (!holds) throw new Error("AssertionError");
    };
    const same = (/** @type {unknown} */ a, /** @type {unknown} */ b) => check(shown(a) === shown(b));
    /** @type {Record<string, object>} */
    this.modules = {
      process,
      fs: {
        readFileSync: (/** @type {unknown} */ path, /** @type {unknown} */ encoding) =>
          encoding ? this.#read(path) : new Bytes(new TextEncoder().encode(this.#read(path))),
        writeFileSync: (/** @type {string} */ path, /** @type {unknown} */ text) =>
          /^1$|stdout$/.test(path) ? process.stdout.write(text) : (files[path] = String(text)),
        writeSync: (/** @type {number} */ stream, /** @type {unknown} */ text) => (stream === 1 ? process.stdout : process.stderr).write(text),
        existsSync: (/** @type {unknown} */ path) => this.#name(path) in files,
        createReadStream: () => process.stdin,
      },
      readline: { createInterface: () => this.#lines() },
      path: { join: (/** @type {string[]} */ ...parts) => parts.join("/"), resolve: (/** @type {string[]} */ ...parts) => parts.join("/") },
      os: { EOL: "\n" },
      assert: Object.assign(check, { ok: check, equal: same, strictEqual: same, deepEqual: same, deepStrictEqual: same }),
    };
    this.require = Object.assign((/** @type {string} */ given) => {
      const name = given.replace(/^node:/, "");
      if (name in this.modules) return this.#partial(name, this.modules[name]);
      this.lacks = name;
      throw new Error(`Cannot find module '${name}'`);
    }, {
      main: /** @type {unknown} */ (undefined),
      /** @type {(name: string) => Promise<object>} In place of import(). */
      later: async (name) => this.require(name),
    });
  }

  /** @param {number} code */
  end(code) {
    if (!this.#ended) this.code = code;
    this.#ended = true;
  }

  /** Node's event loop. */
  async finished() {
    for (let quiet = 0; !this.#ended && quiet < 3; quiet++) {
      await nextTask();
      if (this.#tasks.length === 0 && this.#timers.size > 0) await Promise.race(this.#timers);
      const task = this.#tasks.shift();
      if (task) quiet = 0;
      try {
        task?.();
      } catch (fault) {
        this.#fail(fault);
      }
    }
  }

  /**
   * @template {object} Known
   * @param {string} name
   * @param {Known} known
   * @returns {Known}
   */
  #partial(name, known) {
    return new Proxy(known, {
      get: (target, key) => {
        if (key === "default") return target;
        if (!(key in target) && key !== "then") this.lacks ||= `${name} ${String(key)}`;
        return Reflect.get(target, key);
      },
    });
  }

  /** @param {unknown} path */
  #name(path) {
    return /^0$|dev\/stdin$/.test(String(path)) ? "input.txt" : (String(path).split("/").pop() ?? "");
  }

  /** @param {unknown} path */
  #read(path) {
    const name = this.#name(path);
    if (!(name in this.files)) throw new Error(`ENOENT: no such file or directory, open '${path}'`);
    this.readInput ||= name === "input.txt";
    return this.files[name];
  }

  /**
   * Once someone listens, it sends `events`, up to any call of `close`.
   * @param {object} methods
   * @param {() => [string, string?][]} events
   */
  #emitter(methods, events) {
    /** @type {[string, Callback][]} */
    let listeners = [];
    let closed = false;
    const emit = (/** @type {string} */ name, value = /** @type {string | undefined} */ (undefined)) => {
      for (const [wanted, listener] of [...listeners]) if (wanted === name && !closed) listener(value);
      closed ||= name === "close";
    };
    const emitter = this.#partial("a stream's", {
      ...methods,
      on: (/** @type {string} */ name, /** @type {Callback} */ listener) => {
        if (listeners.push([name, listener]) === 1) this.#tasks.push(() => events().forEach((event) => emit(...event)));
        return emitter;
      },
      once: (/** @type {string} */ name, /** @type {Callback} */ listener) => {
        /** @type {Callback} */
        const first = (value) => ((listeners = [...listeners.filter((one) => one[1] !== first), ["", first]]), listener(value));
        return emitter.on(name, first);
      },
      close: () => emit("close"),
    });
    return emitter;
  }

  #lines() {
    const lines = () => this.#read(0).trimEnd().split("\n");
    /** @type {any} */
    const reader = this.#emitter(
      {
        async *[Symbol.asyncIterator]() {
          yield* (remaining ??= lines());
        },
        question: (/** @type {string} */ prompt, /** @type {Callback} */ answer) => {
          this.output.write(prompt);
          reader.once("line", answer);
        },
      },
      () => [...lines().map((line) => /** @type {[string, string]} */ (["line", line])), ["close"]],
    );
    /** @type {string[] | undefined} */
    let remaining;
    return reader;
  }
}
