// The frame's script. It starts and ends workers for the page.
import type { FromFrame, ToFrame } from "./protocol";

const BEAT_MILLISECONDS = 100;
const workers = new Map<number, { worker: Worker; address: string }>();
const tell = (message: FromFrame): void => parent.postMessage(message, "*");
const addressOf = (script: BlobPart): string =>
  URL.createObjectURL(new Blob([script], { type: "text/javascript" }));

window.onmessage = ({ source, data, ports }: MessageEvent<ToFrame>) => {
  // Opened by itself, or framed with no sandbox, it would run code in the host's own origin.
  if (source !== parent || window.origin !== "null") return;
  const { id } = data;
  if ("script" in data) {
    const address = addressOf(data.script);
    const worker = new Worker(address);
    worker.postMessage(null, [...ports]);
    worker.onerror = ({ message }) => tell({ id, broke: message ?? "worker" });
    workers.set(id, { worker, address });
  } else {
    const ended = workers.get(id);
    if (!ended) return;
    ended.worker.terminate();
    URL.revokeObjectURL(ended.address); // or each student would leave a copy of the script
    workers.delete(id);
  }
};
// A gap in the beats is a pause, and silence means that a solution has taken the frame's process
// down. They come from a worker, since a hidden tab holds back every other timer.
const heart = new Worker(addressOf(`setInterval(() => postMessage(0), ${BEAT_MILLISECONDS})`));
heart.onmessage = () => tell({});
tell({});
