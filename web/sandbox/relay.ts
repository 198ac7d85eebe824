// The frame's script. It starts and ends workers for the page.
import type { FromFrame, ToFrame } from "./protocol";

const workers = new Map<number, Worker>();
const tell = (message: FromFrame): void => parent.postMessage(message, "*");

window.onmessage = ({ source, data, ports }: MessageEvent<ToFrame>) => {
  // Opened by itself, or framed with no sandbox, it would run code in the host's own origin.
  if (source !== parent || window.origin !== "null") return;
  const { id } = data;
  if ("script" in data) {
    const script = new Blob([data.script], { type: "text/javascript" });
    const worker = new Worker(URL.createObjectURL(script));
    worker.postMessage(null, [...ports]);
    worker.onerror = ({ message }) => tell({ id, broke: message ?? "worker" });
    workers.set(id, worker);
  } else {
    workers.get(id)?.terminate();
    workers.delete(id);
  }
};
// Silence means that a solution has taken the frame's process down.
tell({});
setInterval(() => tell({}), 250);
