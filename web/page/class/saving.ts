// The marks and the feedback, as files to download.
import { strToU8, zipSync } from "fflate";
import { askEngine } from "../../engine/engine";
import type { Level } from "../checker/run";
import { language } from "../shared/words";
import { classroom } from "./state";

/** A browser may ask where to save before it reads the address. */
const ADDRESS_KEPT_MS = 60_000;
const UNIX = 3;

function download(name: string, type: string, bytes: Uint8Array): void {
  const href = URL.createObjectURL(new Blob([bytes as Uint8Array<ArrayBuffer>], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), ADDRESS_KEPT_MS);
}

export async function saveMarks(): Promise<void> {
  const { name, text } = await askEngine(language(), "class-marks", {});
  download(name, "text/csv", strToU8(text));
}

export async function saveFeedback(reveal: Level): Promise<void> {
  const saved = classroom.value.roll?.rows;
  const { files } = await askEngine(language(), "class-feedback", { reveal });
  const contents = Object.fromEntries(files.map(({ name, text }) => [name, strToU8(text)]));
  // Marked as from DOS, its Korean names are garbled by unzip.
  const zip = zipSync(contents, { os: UNIX, attrs: 0o100644 << 16 });
  download(`cardgame-feedback-${reveal}.zip`, "application/zip", zip);
  classroom.update({ saved });
}
