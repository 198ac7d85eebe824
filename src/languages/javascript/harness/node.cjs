// One pretended Node process, for one deal. The page and the warm runtime each give it a Host.
// Whatever real Node has and this has not ends the run through `giveUp`, never as a crash.
"use strict";
const { Files, nodeError } = require("./files.cjs");

/**
 * @typedef {() => unknown} Task
 *
 * @typedef {object} Host
 * @property {string[]} argv
 * @property {Record<string, string | undefined>} env
 * @property {string} folder The working folder.
 * @property {number} fileSize The most bytes in a file that the solution writes.
 * @property {() => Buffer} input
 * @property {(path: string) => (() => Buffer) | undefined} file A reader, if there is such a file.
 * @property {(descriptor: number, piece: string | Uint8Array) => void} write
 * @property {(name: string) => any} module One of Node's modules, if the host has it.
 * @property {(given: string, from: string) => { exports: any } | undefined} [ownModule] By its path.
 * @property {(name: string) => boolean} isBuiltIn Whether real Node has that module.
 * @property {(owner: string, key: string) => string} typeIn `typeof` a member in real Node.
 * @property {(callback: Task, ...values: any[]) => void} nextTick
 * @property {(task: Task) => Promise<unknown>} turn Runs it, then its ticks and its promises.
 * @property {(mayWait: boolean) => Promise<Task[]>} [dueTimers]
 * @property {(fault: unknown) => void} [notice] Sees an uncaught error before any handler does.
 * @property {(fault: unknown) => string} describe An uncaught error, for the standard error.
 * @property {(ending: "lacking" | "file_size", what?: string) => void} giveUp
 */

const ENDED = new Error("The process has ended.");
const UNSETTLED_AWAIT_CODE = 13;

/**
 * Stands for a function or an object that is lacking. It may be held, but not used.
 * @param {() => never} lack
 * @returns {any}
 */
function placeholder(lack) {
  const traps = { apply: lack, construct: lack, get: lack, set: lack, has: lack, ownKeys: lack };
  return new Proxy(function () {}, traps);
}

class PretendedNode {
  /** @type {number | undefined} The exit code, once it has ended. */
  code;
  /** Whether the main module is still at a top-level `await`. */
  isAwaiting = false;
  /** @type {Task[]} */
  #tasks = [];
  /** @type {Map<string, any>} */
  #modules = new Map();
  /** @type {number | string | undefined} */
  #exitCode;
  #isExiting = false;
  /** @type {object | undefined} */
  #mainModule;

  /** @param {Host} host */
  constructor(host) {
    this.host = host;
    this.files = new Files(this);
    this.process = this.require("process");
  }

  /**
   * Node's event loop.
   * @param {Task} start
   * @returns {Promise<number>} The exit code.
   */
  async run(start) {
    const turn = (/** @type {Task} */ task) => this.host.turn(() => this.attempt(task));
    await turn(start);
    for (let wasIdle = false; this.code === undefined;) {
      this.#tasks.push(...((await this.host.dueTimers?.(this.#tasks.length === 0)) ?? []));
      const task = this.#tasks.shift();
      if (task) await turn(task);
      else if (!wasIdle) await turn(() => this.process.emit("beforeExit", this.#exitCode ?? 0));
      else await turn(() => this.#exit(this.isAwaiting ? UNSETTLED_AWAIT_CODE : 0));
      wasIdle = !task;
    }
    return this.code;
  }

  /** @param {Task} task It gets a turn of its own. */
  later(task) {
    this.#tasks.push(task);
  }

  /** @param {Task} task */
  attempt(task) {
    try {
      if (this.code === undefined) task();
    } catch (fault) {
      this.uncaught(fault);
    }
  }

  /** @param {unknown} fault */
  uncaught(fault) {
    this.host.notice?.(fault);
    if (this.code !== undefined || fault === ENDED) return;
    try {
      if (this.process.emit("uncaughtException", fault, "uncaughtException")) return;
      this.write(2, this.host.describe(fault));
      this.#exit((this.#exitCode = 1));
    } catch (second) {
      this.write(2, this.code === undefined ? this.host.describe(second) : "");
      this.code ??= 7; // as Node ends when a handler fails
    }
  }

  /** @param {unknown} reason */
  unhandledRejection(reason) {
    this.host.notice?.(reason);
    if (reason === ENDED) return;
    this.attempt(() => this.process.emit("unhandledRejection", reason) || this.uncaught(reason));
  }

  /**
   * @param {number} descriptor
   * @param {string | Uint8Array} piece
   */
  write(descriptor, piece) {
    if (this.code === undefined) this.host.write(descriptor, piece);
  }

  /**
   * Unwinds the solution's stack. Should it catch that, all that it does later is ignored.
   * @param {number} [code]
   * @returns {never}
   */
  stop(code = 1) {
    this.code ??= code;
    throw ENDED;
  }

  /**
   * @param {"lacking" | "file_size"} ending
   * @param {string} [what]
   * @returns {never}
   */
  giveUp(ending, what) {
    if (this.code === undefined) this.host.giveUp(ending, what);
    return this.stop();
  }

  /**
   * `known`, with a placeholder for each other member that real Node's has.
   * @template {object} Known
   * @param {string} name
   * @param {Known} known
   * @returns {Known}
   */
  partial(name, known) {
    const typeOf = (/** @type {string | symbol} */ key) =>
      typeof key === "string" ? this.host.typeIn(name, key) : "undefined";
    return new Proxy(known, {
      has: (_, key) => key in known || typeOf(key) !== "undefined",
      get: (_, key) => {
        if (key in known || typeOf(key) === "undefined") return Reflect.get(known, key);
        const lack = () => this.giveUp("lacking", `${name}.${String(key)}`);
        // No placeholder could tell that it was compared with a number or a string.
        return ["function", "object"].includes(typeOf(key)) ? placeholder(lack) : lack();
      },
    });
  }

  /** @param {string} given */
  require(given, from = this.host.argv[1]) {
    const name = given.replace(/^node:/, "");
    if (!this.host.isBuiltIn(name)) {
      const own = /^[./]/.test(given) && this.host.ownModule?.(given, from);
      if (own) return own.exports;
      throw nodeError(Error, "MODULE_NOT_FOUND", `Cannot find module '${given}'`);
    }
    if (!this.#modules.has(name)) this.#modules.set(name, this.partial(name, this.#load(name)));
    return this.#modules.get(name);
  }

  /** The values of `require`, `module`, `exports`, `__filename` and `__dirname`. */
  scriptArguments(filename = this.host.argv[1]) {
    const path = this.host.module("path").dirname(filename);
    const isMain = filename === this.host.argv[1];
    const place = isMain ? { id: ".", parent: null } : { id: filename, parent: this.#mainModule };
    const module = this.partial("<module>", { ...place, filename, path, exports: {} });
    if (isMain) this.#mainModule = module;
    const require = Object.assign((/** @type {string} */ name) => this.require(name, filename), {
      main: this.#mainModule,
    });
    return [this.partial("<require>", require), module, module.exports, filename, path];
  }

  /** @param {string} name */
  #load(name) {
    const { host } = this;
    if (name === "process") return this.#newProcess();
    if (name === "fs") return this.files.module();
    if (name === "fs/promises") return this.files.promises();
    if (name === "os") return { EOL: "\n", platform: () => "linux", type: () => "Linux" };
    if (name === "console") {
      return new (host.module("console").Console)(this.process.stdout, this.process.stderr);
    }
    const shared = host.module(name) ?? {};
    // A copy, so that a patch ends with its deal.
    return typeof shared === "function" ? shared : { ...shared };
  }

  #newProcess() {
    const { host, files } = this;
    const process = Object.assign(new (host.module("events"))(), {
      argv: [...host.argv],
      env: { ...host.env },
      platform: "linux",
      cwd: () => host.folder,
      nextTick: host.nextTick,
      uptime: () => (performance.now() - started) / 1000,
      hrtime: Object.assign(highResolutionTime, {
        bigint: () => BigInt(Math.round(performance.now() * 1e6)),
      }),
      openStdin: () => process.stdin.resume(),
      exit: (/** @type {unknown} */ code) => {
        if (code !== undefined) process.exitCode = code;
        this.#exit(0);
        this.stop();
      },
    });
    const started = performance.now();
    return Object.defineProperties(process, {
      stdin: lazy(() => files.readStream(0, { autoClose: false })),
      stdout: lazy(() => files.writeStream(1)),
      stderr: lazy(() => files.writeStream(2)),
      exitCode: {
        get: () => this.#exitCode,
        set: (code) => {
          this.#exitCode = checkedExitCode(code);
        },
      },
    });
  }

  /** @param {number} usualCode */
  #exit(usualCode) {
    if (!this.#isExiting) {
      this.#isExiting = true;
      this.process.emit("exit", Number(this.#exitCode ?? usualCode));
    }
    this.code ??= Number(this.#exitCode ?? usualCode) & 0xff;
  }
}

/** @param {() => unknown} make */
function lazy(make) {
  /** @type {unknown} */
  let made;
  return { get: () => (made ??= make()), enumerable: true, configurable: true };
}

/** @param {any} code */
function checkedExitCode(code) {
  const number = typeof code === "string" && code !== "" ? Number(code) : (code ?? 0);
  if (Number.isInteger(number)) return code ?? undefined;
  throw nodeError(TypeError, "ERR_INVALID_ARG_TYPE", 'The "code" argument must be an integer.');
}

function highResolutionTime([seconds, nanoseconds] = [0, 0]) {
  const since = Math.round(performance.now() * 1e6) - seconds * 1e9 - nanoseconds;
  return [Math.floor(since / 1e9), since % 1e9];
}

const SCRIPT_PARAMETERS = ["require", "module", "exports", "__filename", "__dirname"];

module.exports = { PretendedNode, SCRIPT_PARAMETERS, placeholder };
