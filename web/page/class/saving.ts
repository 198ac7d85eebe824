// The marks and the feedback, as files to download.
import { strToU8, zipSync } from "fflate";
import { askEngine } from "../../engine/engine";
import type { Level } from "../checker/run";
import { download } from "../shared/download";
import { language } from "../shared/words";
import { classroom } from "./state";

const UNIX = 3;

export async function saveMarks(): Promise<void> {
  const { name, text } = await askEngine(language(), "class-marks", {});
  download(name, "text/csv", text);
}

export async function saveFeedback(reveal: Level): Promise<void> {
  const saved = classroom.value.roll?.rows;
  const { files } = await askEngine(language(), "class-feedback", { reveal });
  const contents = Object.fromEntries(files.map(({ name, text }) => [name, strToU8(text)]));
  // Marked as from DOS, its Korean names are garbled by unzip.
  const zip = zipSync(contents, { os: UNIX, attrs: 0o100644 << 16 });
  download(`cardgame-feedback-${reveal}.zip`, "application/zip", zip as Uint8Array<ArrayBuffer>);
  classroom.update({ saved });
}
