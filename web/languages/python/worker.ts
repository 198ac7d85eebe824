// Impersonates the command `python3`. Each job starts from an image of a fresh interpreter.
import type { Files, Job, Reply } from "../../sandbox/protocol";
import { serve } from "../../sandbox/serve";
import { Disk } from "./disk";
import type { Image } from "./image";
import { Interpreter } from "./interpreter";
import { Process } from "./process";

/** The packed image, and what earlier jobs in a box loaded: an import can cost 100 small deals. */
interface Start {
  image: Image;
  loadedLastTime: string[];
}

/** A problem's generator, validator, right solution and checker take turns. */
const MOST_STARTS = 4;

let python: Interpreter;
let disk: Disk;
let box: Files = {};
let packedImage: Image;
let start: Start;
/** By all that is in the box, the last used last. */
const starts = new Map<string, Start>();

function startFor(files: Files): Start {
  const bytewise = new TextDecoder("latin1");
  const contents = JSON.stringify(
    Object.entries(files).map(([name, bytes]) => [name, bytewise.decode(bytes)]),
  );
  const found = starts.get(contents) ?? { image: packedImage, loadedLastTime: [] };
  starts.delete(contents);
  starts.set(contents, found);
  if (starts.size > MOST_STARTS) starts.delete([...starts.keys()][0]);
  return found;
}

function loadAhead(job: Job): void {
  new Process(python, job).mount(disk, box);
  python.restore(start.image);
  const names = JSON.stringify(start.loadedLastTime);
  python.execute(`__import__("as_on_linux.command").command.load_ahead(${names})`);
  start.image = python.save();
}

serve({
  async load(files: Files): Promise<void> {
    python = await Interpreter.load(files.wasm, files.library);
    disk = new Disk(python.fileSystem);
    packedImage = files.image;
    start = startFor(box);
  },

  put(files: Files): void {
    box = files;
    start = startFor(box);
  },

  run(job: Job): Reply {
    if (start.loadedLastTime.length > 0) loadAhead(job);
    python.restore(start.image);
    const process = new Process(python, job);
    const reply = process.run(disk, box);
    start.loadedLastTime = process.loaded;
    return reply;
  },
});
