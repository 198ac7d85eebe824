// The engine runs here, off the page's thread, so that a large deal never freezes the page.
// Replies go back in the order of the requests.
import { fromBase64 } from "../sandbox/base64";
import { gunzip } from "../sandbox/gunzip";

/** Its WebAssembly, gzipped and in base64. */
declare const ENGINE: string;
/** Emscripten's script comes before this one. */
declare function createEngine(settings: { wasmBinary: ArrayBuffer }): Promise<{
  HEAPU8: Uint8Array;
  _cardgame_ask(request: number, requestSize: number, bytes: number, size: number): void;
  _cardgame_reply(): number;
  _malloc(size: number): number;
  _free(address: number): void;
}>;

const started = gunzip([fromBase64(ENGINE)]).then((wasmBinary) => createEngine({ wasmBinary }));

self.onmessage = async ({ data }: MessageEvent<{ request: string; bytes?: Uint8Array }>) => {
  try {
    const engine = await started;
    const { bytes = new Uint8Array() } = data;
    const request = new TextEncoder().encode(data.request);
    const address = engine._malloc(request.length + bytes.length);
    engine.HEAPU8.set(request, address);
    engine.HEAPU8.set(bytes, address + request.length);
    engine._cardgame_ask(address, request.length, address + request.length, bytes.length);
    engine._free(address);
    const start = engine._cardgame_reply();
    const reply = engine.HEAPU8.subarray(start, engine.HEAPU8.indexOf(0, start));
    self.postMessage(JSON.parse(new TextDecoder().decode(reply)));
  } catch (fault) {
    self.postMessage({ broke: String(fault) });
  }
};
