// CPython as Pyodide compiles it, without Pyodide's bridge to JavaScript. All its state is then in
// its memory, so writing an image of that memory back is as good as starting a new process.
import createModule from "pyodide/pyodide.asm.mjs";
import type { FileSystem } from "./disk";
import { type Image, type Span, copySpans, writeBack } from "./image";

interface Emscripten {
  FS: FileSystem;
  ENV: Record<string, string>;
  HEAPU8: Uint8Array<ArrayBuffer>;
  ExitStatus: new () => { status: number };
  stringToNewUTF8(text: string): number;
  stackRestore(address: number): void;
  _emscripten_stack_get_base(): number;
  _emscripten_stack_get_end(): number;
  /** A constant of the C library. All that lies before it is constant too. */
  _in6addr_any: number;
  _malloc(bytes: number): number;
  _free(address: number): void;
  _sbrk(bytes: number): number;
  _malloc_max_footprint(): number;
  _malloc_set_footprint_limit(bytes: number): void;
  _Py_InitializeEx(handlesSignals: number): void;
  _PyRun_SimpleString(code: number): number;
}

const ENVIRONMENT = { PYTHONHOME: "/", PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" };
const ALLOCATOR_NOTES_BYTES = 64; // at each end of a free block
/** A number takes 24 bytes here and 32 on a judge; a short tuple or string takes 40 and 64. */
const SMALL_OBJECT = { sizes: [24, 40], bytesLessThanTwice: 16 };
export const NO_LIMIT = -1;

export class Interpreter {
  readonly #module: Emscripten;
  /** The first that the last run allocated. */
  #earlyBlock = 0;

  private constructor(module: Emscripten) {
    this.#module = module;
  }

  /** It runs nothing until it is booted or given an image. */
  static async load(wasm: BufferSource, library: Uint8Array): Promise<Interpreter> {
    const compiled = await WebAssembly.compile(wasm);
    const module: Emscripten = await createModule({
      noInitialRun: true,
      noExitRuntime: true,
      thisProgram: "python3",
      preRun: [({ ENV }: Emscripten) => Object.assign(ENV, ENVIRONMENT)],
      // For Safari it opens no message channel, which would keep the builder from exiting.
      API: { config: {}, runtimeEnv: { IN_SAFARI: true }, lockFilePromise: new Promise(() => {}) },
      instantiateWasm(imports: WebAssembly.Imports, receive: (...made: object[]) => void) {
        Object.assign(imports.env, { Jsv_GetError_import() {}, JsvError_Check() {} });
        receive(new WebAssembly.Instance(compiled, imports), compiled);
      },
    });
    module.FS.mkdirTree("/lib/python3.14/lib-dynload");
    module.FS.writeFile("/lib/python314.zip", library);
    return new Interpreter(module);
  }

  get fileSystem(): FileSystem {
    return this.#module.FS;
  }

  boot(): void {
    this.#module._Py_InitializeEx(1);
  }

  /** Each job pays to copy it, so it leaves out the constants, the stack and the free memory. */
  save(): Image {
    const module = this.#module;
    const spans: Span[] = [[module._in6addr_any, module._emscripten_stack_get_end()]];
    let start = module._emscripten_stack_get_base();
    for (const [freeStart, freeEnd] of this.#freeBlocks()) {
      spans.push([start, freeStart + ALLOCATOR_NOTES_BYTES]);
      start = freeEnd - ALLOCATOR_NOTES_BYTES;
    }
    return copySpans(module.HEAPU8, [...spans, [start, module._sbrk(0)]]);
  }

  /** It mends an interpreter that was stopped at any point, too. */
  restore(image: Image): void {
    writeBack(image, this.#module.HEAPU8);
    this.#module.stackRestore(this.#module._emscripten_stack_get_base());
  }

  get mostMemoryUsed(): number {
    return this.#module._malloc_max_footprint();
  }

  /** A pointer has 32 bits here, so a judge needs up to twice the memory. */
  mayPassOn64Bits(limit: number): boolean {
    const excess = 2 * this.mostMemoryUsed - limit;
    return excess > 0 && excess > SMALL_OBJECT.bytesLessThanTwice * this.#countSmallObjects();
  }

  /** Past it, an allocation is a MemoryError. */
  limitMemory(bytes: number): void {
    this.#module._malloc_set_footprint_limit(bytes);
  }

  /** Gives the exit code if the statements end the process. */
  execute(statements: string): number | undefined {
    this.#earlyBlock = this.#module.stringToNewUTF8(statements);
    try {
      if (this.#module._PyRun_SimpleString(this.#earlyBlock) === 0) return;
    } catch (thrown) {
      if (thrown instanceof this.#module.ExitStatus) return thrown.status & 0xff;
      throw thrown;
    }
    throw new Error("Python's start-up code failed");
  }

  /** Of those that are still alive. The word before a block has its size, and 2 if it is in use. */
  #countSmallObjects(): number {
    const words = new Uint32Array(this.#module.HEAPU8.buffer);
    const end = this.#module._sbrk(0);
    let count = 0;
    for (let at = this.#earlyBlock, size = 1; at < end && size > 0; at += size) {
      const word = words[at / 4 - 1];
      size = word & ~7;
      if (word & 2 && SMALL_OBJECT.sizes.includes(size)) count++;
    }
    return count;
  }

  /** The large ones, in order. They are found by allocating while the heap may not grow. */
  #freeBlocks(): Span[] {
    const blocks: Span[] = [];
    this.limitMemory(1);
    for (let bytes = 1 << 20; bytes >= 1 << 11; bytes >>= 1) {
      for (let at; (at = this.#module._malloc(bytes));) blocks.push([at, at + bytes]);
    }
    for (const [at] of blocks) this.#module._free(at);
    this.limitMemory(NO_LIMIT);
    return blocks.sort(([one], [other]) => one - other);
  }
}
