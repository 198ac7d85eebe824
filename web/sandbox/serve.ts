// A worker's end of the protocol.
import type { Files, FromWorker, Request, Service } from "./protocol";

let post: (message: FromWorker) => void;

export const tell = (message: FromWorker): void => post(message);

export function serve(service: Service): void {
  const answer = async ({ data }: MessageEvent<Request>): Promise<void> => {
    try {
      if ("run" in data) return tell({ reply: await service.run(data.run) });
      await ("load" in data ? service.load(data.load) : service.put(data.put));
      tell({ reply: null });
    } catch (fault) {
      tell({ broke: String(fault) });
    }
  };
  self.addEventListener(
    "message",
    ({ ports: [port] }) => {
      post = port.postMessage.bind(port); // at once, since a solution may replace what is global
      port.onmessage = answer;
    },
    { once: true },
  );
}

/** In place of `fetch`, for a package that would download these files. */
export function fetchFrom(files: Files): (address: unknown) => Promise<Response> {
  return async (address) =>
    new Response(files[String(address).split("/").pop() ?? ""], {
      headers: { "Content-Type": "application/wasm" },
    });
}
