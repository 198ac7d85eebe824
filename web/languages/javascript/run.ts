// One run of `node FILE ...`: the page as the host of a pretended Node.
import { Buffer } from "buffer";
import { nodeError } from "../../../src/languages/javascript/harness/files.cjs";
import {
  type Host,
  PretendedNode,
  SCRIPT_PARAMETERS,
} from "../../../src/languages/javascript/harness/node.cjs";
import { wantedBy } from "../../../src/languages/javascript/harness/newer.cjs";
import type { Job, Reply } from "../../sandbox/protocol";
import { Streams } from "../../sandbox/streams";
import { compile } from "./compile";
import { describe, isOneLargeCall, isOverflow } from "./faults";
import { realNode } from "./globals";
import { OwnModules } from "./own-modules";
import type { Page } from "./script";
import { isModulePath } from "./syntax";
import { nextTick, turn } from "./ticks";
import { Timers } from "./timers";

const FOLDER = "/scratch";
const MODULE_AS_DATA = "data:text/javascript,";
const INPUT_PATHS = [`${FOLDER}/input.txt`, "/box/input.txt"];

export interface Machine {
  /** The texts in /box, by path. */
  box: Map<string, string>;
  modules: Record<string, object>;
}

export class Run implements Page {
  readonly node;
  readonly meta: object;
  readonly held: unknown[][] = [];
  readonly #job: Job;
  readonly #box: Machine["box"];
  readonly #recursesOnHeap: boolean;
  readonly #streams: Streams;
  readonly #timers = new Timers((task) => this.node.later(task));
  /** The last file on the command line: the user's. */
  readonly #solution: string;
  #input?: Buffer;
  #hasOverflowed = false;

  constructor(job: Job, { box, modules }: Machine, recursesOnHeap: boolean) {
    const scripts = job.arguments.slice(1).filter((word) => !word.startsWith("--"));
    this.#job = job;
    this.#box = box;
    this.#recursesOnHeap = recursesOnHeap;
    this.#streams = new Streams(job);
    this.#solution = scripts[scripts.length - 1];
    this.meta = { url: `file://${this.#solution}`, filename: this.#solution, dirname: "/box" };
    this.node = new PretendedNode(this.#host(scripts, { ...modules, ...this.#modulesOfThisRun() }));
  }

  async finish(): Promise<Reply> {
    const { node } = this;
    Object.assign(globalThis, this.#timers.module, {
      global: globalThis,
      process: node.process,
      console: node.require("console"),
    });
    const code = await node.run(() => this.#start(node.host.argv[1]));
    const files = node.files
      .made()
      .map(([path, bytes]) => [
        path.slice(`${FOLDER}/`.length),
        bytes.toString("utf8", 0, this.#job.kept_file_bytes),
      ]);
    return {
      ending: this.#hasOverflowed ? "overflow" : "exited",
      code,
      ...this.#streams.printed,
      files: Object.fromEntries(files),
      read_input: this.#input !== undefined,
    };
  }

  newHeld(): unknown[] {
    return this.held[this.held.push([]) - 1];
  }

  link(specifier: string, names: string[] = []): object {
    if (/^[./]/.test(specifier)) this.node.giveUp("lacking", `import ${specifier}`);
    if (!this.node.host.isBuiltIn(specifier.replace(/^node:/, ""))) {
      throw nodeError(Error, "ERR_MODULE_NOT_FOUND", `Cannot find package '${specifier}'`);
    }
    const module = this.node.require(specifier);
    const missing = names.find((name) => name !== "default" && !(name in module));
    if (!missing) return Object.create(module, { default: { value: module } });
    throw new SyntaxError(
      `The module '${specifier}' does not provide an export named '${missing}'`,
    );
  }

  async import(specifier: string): Promise<object> {
    if (!specifier.startsWith(MODULE_AS_DATA)) return this.link(specifier);
    return this.#runModule(decodeURIComponent(specifier.slice(MODULE_AS_DATA.length)));
  }

  caught(fault?: unknown): void {
    this.noteOverflow(fault);
    if (this.node.code !== undefined) this.node.stop();
  }

  /** A full stack ends the run, whoever would have handled the error. */
  noteOverflow(fault: unknown): void {
    if (this.node.code !== undefined || !isOverflow(fault)) return;
    if (isOneLargeCall(fault)) this.#streams.abandon("lacking", "", "unjudged.one-large-call");
    this.#hasOverflowed = true;
    this.node.code = 1;
  }

  #start(path: string): void {
    const { node } = this;
    const text = this.#box.get(path) ?? node.require(path);
    if (isModulePath(path)) {
      node.isAwaiting = true;
      this.#runModule(text).then(
        () => (node.isAwaiting = false),
        (fault) => node.uncaught(fault),
      );
    } else {
      const values = node.scriptArguments();
      this.#compile(path, text, SCRIPT_PARAMETERS).apply(values[2], values);
    }
  }

  async #runModule(text: string): Promise<object> {
    const exports = Object.create(null);
    await undefined; // a module starts inside a promise, so its promises come before its ticks
    await this.#compile(this.#solution, text)(exports);
    return exports;
  }

  #compile(path: string, text: string, parameters?: string[]) {
    const recursesOnHeap = this.#recursesOnHeap && path === this.#solution;
    try {
      return compile({ path, text, parameters, recursesOnHeap })(this);
    } catch (fault) {
      // It has compiled as it was written, so the fault is in our copy.
      this.#hasOverflowed ||= recursesOnHeap;
      throw fault;
    }
  }

  #modulesOfThisRun(): Machine["modules"] {
    const compileFunction = (text: string, names = [], { filename = "", lineOffset = 0 } = {}) =>
      this.#compile(filename, lineOffset === -1 ? text.replace("\n", " ") : text, names);
    const createRequire = () => this.node.scriptArguments()[0];
    return {
      timers: this.#timers.module,
      "timers/promises": this.#timers.promises,
      module: { createRequire },
      vm: { compileFunction },
    };
  }

  #host(scripts: string[], modules: Machine["modules"]): Host {
    const job = this.#job;
    const input = (): Buffer => (this.#input ??= Buffer.from(job.input));
    const given = Object.entries(job.files).map(
      ([name, text]) => [`${FOLDER}/${name}`, text] as const,
    );
    const texts = new Map([...this.#box, ...given]);
    const ownModules = new OwnModules(
      () => this.node,
      texts,
      (path, text) => this.#compile(path, text, SCRIPT_PARAMETERS),
    );
    return {
      argv: ["/usr/bin/node", ...scripts],
      env: job.environment,
      folder: FOLDER,
      fileSize: job.file_size,
      input,
      file(path) {
        if (job.offers_input_file && INPUT_PATHS.includes(path)) return input;
        const text = texts.get(path);
        return text === undefined ? undefined : () => Buffer.from(text);
      },
      write: (descriptor, piece) =>
        this.#streams.write(descriptor === 1 ? "output" : "errors", piece),
      module: (name) => modules[name],
      ownModule: (given, from) => ownModules.find(given, from),
      isBuiltIn: (name) => Object.hasOwn(realNode.members, name),
      typeIn: (owner, key) => realNode.members[owner]?.[key] ?? "undefined",
      nextTick,
      turn: (task) => turn(task, (tick) => this.node.attempt(tick)),
      dueTimers: (mayWait) => this.#timers.due(mayWait),
      notice: (fault) => this.noteOverflow(fault),
      describe: (fault) => {
        const tooNew = wantedBy(fault);
        if (tooNew) this.#streams.abandon("lacking", tooNew);
        return describe(fault, (path) => texts.get(path) ?? "");
      },
      giveUp: (ending, what) => this.#streams.abandon(ending, what),
    };
  }
}
