// Impersonates the command `python3`. Each job starts from an image of a fresh interpreter.
import type { Files, Job, Reply } from "../../sandbox/protocol";
import { serve } from "../../sandbox/serve";
import { Disk } from "./disk";
import type { Image } from "./image";
import { Interpreter } from "./interpreter";
import { Process } from "./process";

let python: Interpreter;
let disk: Disk;
let box: Files = {};
let packedImage: Image;
/** The packed one, and what earlier jobs in this box loaded: an import can cost 100 small deals. */
let image: Image;
let loadedLastTime: string[] = [];

function loadAhead(job: Job): void {
  new Process(python, job).mount(disk, box);
  python.restore(image);
  const names = JSON.stringify(loadedLastTime);
  python.execute(`__import__("as_on_linux.command").command.load_ahead(${names})`);
  image = python.save();
}

serve({
  async load(files: Files): Promise<void> {
    python = await Interpreter.load(files.wasm, files.library);
    disk = new Disk(python.fileSystem);
    image = packedImage = files.image;
  },

  put(files: Files): void {
    box = files;
    image = packedImage;
    loadedLastTime = [];
  },

  run(job: Job): Reply {
    if (loadedLastTime.length > 0) loadAhead(job);
    python.restore(image);
    const process = new Process(python, job);
    const reply = process.run(disk, box);
    loadedLastTime = process.loaded;
    return reply;
  },
});
