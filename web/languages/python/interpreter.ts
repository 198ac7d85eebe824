// CPython as Pyodide compiles it, without Pyodide's bridge to JavaScript. All its state is then in
// its memory, so writing an image of that memory back is as good as starting a new process.
import createModule from "pyodide/pyodide.asm.mjs";
import type { FileSystem } from "./disk";

interface Emscripten {
  FS: FileSystem;
  ENV: Record<string, string>;
  HEAPU8: Uint8Array<ArrayBuffer>;
  ExitStatus: new () => { status: number };
  stringToNewUTF8(text: string): number;
  stackRestore(address: number): void;
  _emscripten_stack_get_base(): number;
  _emscripten_stack_get_end(): number;
  _calloc(count: number, bytes: number): number;
  _free(address: number): void;
  _sbrk(bytes: number): number;
  _malloc_set_footprint_limit(bytes: number): void;
  _Py_InitializeEx(handlesSignals: number): void;
  _PyRun_SimpleString(code: number): number;
}

const ENVIRONMENT = { PYTHONHOME: "/", PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" };

/** The static data and then the heap. The stack between them is empty. */
export type Image = Uint8Array<ArrayBuffer>;

export class Interpreter {
  readonly #module: Emscripten;
  readonly #dataEnd: number;
  readonly #heapStart: number;

  private constructor(module: Emscripten) {
    this.#module = module;
    this.#dataEnd = module._emscripten_stack_get_end();
    this.#heapStart = module._emscripten_stack_get_base();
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

  /** So that an image packs smaller. */
  zeroFreeMemory(): void {
    const blocks: number[] = [];
    this.limitMemory(1);
    for (let bytes = 1 << 16; bytes >= 16; bytes >>= 1) {
      for (let block; (block = this.#module._calloc(1, bytes));) blocks.push(block);
    }
    for (const block of blocks) this.#module._free(block);
    this.limitMemory(-1);
  }

  save(): Image {
    const heap = this.#module.HEAPU8.subarray(this.#heapStart, this.#module._sbrk(0));
    const image = new Uint8Array(this.#dataEnd + heap.length);
    image.set(this.#module.HEAPU8.subarray(0, this.#dataEnd));
    image.set(heap, this.#dataEnd);
    return image;
  }

  /** It mends an interpreter that was stopped at any point, too. */
  restore(image: Image): void {
    this.#module.HEAPU8.set(image.subarray(0, this.#dataEnd));
    this.#module.HEAPU8.set(image.subarray(this.#dataEnd), this.#heapStart);
    this.#module.stackRestore(this.#heapStart);
  }

  /** Past it, an allocation is a MemoryError. */
  limitMemory(bytes: number): void {
    this.#module._malloc_set_footprint_limit(bytes);
  }

  /** Gives the exit code if the statements end the process. */
  execute(statements: string): number | undefined {
    try {
      if (this.#module._PyRun_SimpleString(this.#module.stringToNewUTF8(statements)) === 0) return;
    } catch (thrown) {
      if (thrown instanceof this.#module.ExitStatus) return thrown.status & 0xff;
      throw thrown;
    }
    throw new Error("Python's start-up code failed");
  }
}
