// The frame's script. It starts and ends workers for the page, and passes messages on.
/** @type {Map<number, Worker>} */
const workers = new Map();

/** @param {object} message */
const tell = (message) => parent.postMessage(message, "*");

window.onmessage = ({ source, data: { id, script, request, end } }) => {
  // Opened by itself, or framed with no sandbox, it would run code in the host's own origin.
  if (source !== parent || window.origin !== "null") return;
  if (script) {
    const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
    worker.onmessage = ({ data }) => tell({ id, reply: data });
    worker.onerror = ({ message }) => tell({ id, reply: { broke: message ?? "worker" } });
    workers.set(id, worker);
  }
  if (request) workers.get(id)?.postMessage(request, Object.values(request.files ?? {}).map((bytes) => bytes.buffer));
  if (end) {
    workers.get(id)?.terminate();
    workers.delete(id);
  }
};
// Silence means that a solution has taken the frame's process down.
tell({});
setInterval(() => tell({}), 250);
