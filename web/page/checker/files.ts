// Opening a file, by the button or by a drop.
import { askEngine } from "../../engine/engine";
import { place } from "../frame/place";
import { byId } from "../shared/dom";
import { whileBusy } from "../shared/store";
import { type Words, introduction, language } from "../shared/words";
import { draft, replace } from "./draft";
import { currentRequest, fullRun, tooLarge } from "./run";

const fileBox = byId<HTMLInputElement>("solution-file");
let reading: Promise<unknown> = Promise.resolve();
let refusal: { words: Words; source: string } | undefined;

/**
 * A script may give a file and ask for a check at once. If that file was refused, this says why, one
 * time: the check must not pass off the source before it as the file.
 */
export async function filesRead(): Promise<Words | undefined> {
  await reading;
  const words = refusal?.source === draft.value.source ? refusal.words : undefined;
  refusal = undefined;
  return words;
}

function languageNamed(fileName: string): string | undefined {
  const fits = (extension: string): boolean => fileName.toLowerCase().endsWith(extension);
  return introduction().languages.find(({ extensions }) => extensions.some(fits))?.name;
}

function refuse(words: Words): void {
  refusal = { words, source: draft.value.source };
  fullRun.show({ is: "unjudged", words, request: currentRequest() });
}

async function read(file: File): Promise<void> {
  refusal = undefined;
  const excess = tooLarge(file.size);
  if (excess) return refuse(excess);
  try {
    const bytes = [...new Uint8Array(await file.arrayBuffer())];
    const { text } = await askEngine(language(), "text", { bytes });
    // As the editor has them, so that an edit and its undoing give the same source.
    replace(text.replace(/\r\n?/g, "\n"), languageNamed(file.name));
  } catch {
    refuse(["page.unreadable", file.name]);
  }
}

function open(file: File | undefined): void {
  if (file) reading = whileBusy(reading.then(() => read(file)));
}

const holdsFiles = (event: DragEvent): boolean =>
  place.value.view === "check" && Boolean(event.dataTransfer?.types.includes("Files"));

fileBox.onchange = () => {
  open(fileBox.files?.[0]);
  fileBox.value = ""; // so that the same file, once mended, can be chosen again
};
byId("choose-file").onclick = () => fileBox.click();
// On the whole page: beside the editor, the browser would leave the page to show the file.
document.ondragover = (event) => void (holdsFiles(event) && event.preventDefault());
document.ondrop = (event) => {
  if (!holdsFiles(event)) return;
  event.preventDefault();
  open(event.dataTransfer?.files[0]);
};
