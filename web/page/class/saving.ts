// The marks and the feedback, as files to download.
import { strToU8 } from "fflate";
import { askEngine } from "../../engine/engine";
import type { Level } from "../checker/run";
import { download } from "../shared/download";
import { language } from "../shared/words";
import { zipOf } from "../shared/zip";
import { classroom } from "./state";

export async function saveMarks(): Promise<void> {
  const { name, text } = await askEngine(language(), "class-marks", {});
  download(name, "text/csv", text);
}

export async function saveFeedback(reveal: Level): Promise<void> {
  const saved = classroom.value.roll?.rows;
  const { files } = await askEngine(language(), "class-feedback", { reveal });
  const contents = Object.fromEntries(files.map(({ name, text }) => [name, strToU8(text)]));
  download(`cardgame-feedback-${reveal}.zip`, "application/zip", zipOf(contents));
  classroom.update({ saved });
}
