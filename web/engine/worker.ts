// The engine runs here, off the page's thread, so that a large deal never freezes the page.
// Replies go back in the order of the requests.

/** Emscripten's script comes before this one. */
declare function createEngine(): Promise<{
  allocateUTF8(text: string): number;
  UTF8ToString(address: number): string;
  _cardgame_answer(address: number): number;
  _free(address: number): void;
}>;

const started = createEngine();

self.onmessage = async (event: MessageEvent<string>) => {
  try {
    const engine = await started;
    const request = engine.allocateUTF8(event.data);
    const reply = engine.UTF8ToString(engine._cardgame_answer(request));
    engine._free(request);
    self.postMessage(JSON.parse(reply));
  } catch (fault) {
    self.postMessage({ error: String(fault) });
  }
};
