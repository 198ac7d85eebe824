// The engine runs here, off the page's thread, so that a large deal never freezes the page.
// Replies go back in the order of the requests.
const started = createEngine();

self.onmessage = async (/** @type {MessageEvent<string>} */ event) => {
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
