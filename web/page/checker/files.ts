// Opening a file or a class, by a button or by a drop.
import { askEngine } from "../../engine/engine";
import { unsupported } from "../../languages/unsupported";
import { takeDrops } from "../class/dropping";
import { type Entry, entriesChosen } from "../class/listing";
import { addLateWork, chooseClass, showEditor } from "../class/marking";
import { isOwn, place } from "../frame/place";
import { isZip, openProblemFiles } from "../problem/opening";
import { byId } from "../shared/dom";
import { type Words, language } from "../shared/words";
import { draft, replace } from "./draft";
import { afterReading, allRead, endsIn, languageNamed } from "./reading";
import { currentRequest, fullRun, tooLarge } from "./run";

let refusal: { words: Words; source: string } | undefined;

/**
 * A script may give a file and ask for a check at once. If that file was refused, this says why, one
 * time: the check must not pass off the source before it as the file.
 */
export async function filesRead(): Promise<Words | undefined> {
  await allRead();
  const words = refusal?.source === draft.value.source ? refusal.words : undefined;
  refusal = undefined;
  return words;
}

function refuse(words: Words): void {
  refusal = { words, source: draft.value.source };
  fullRun.show({ is: "unjudged", words, request: currentRequest() });
}

async function read(file: File): Promise<void> {
  refusal = undefined;
  const excess = tooLarge(file.size);
  if (excess) return refuse(excess);
  for (const [name, { extension }] of Object.entries(unsupported))
    if (endsIn(file.name, extension)) return refuse(["page.unsupported", file.name, name]);
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const { text } = await askEngine(language(), "text", {}, bytes);
    if (text.includes("\0")) return refuse(["page.not-source", file.name]);
    replace(text, languageNamed(file.name));
  } catch {
    refuse(["page.unreadable", file.name]);
  }
}

/** One file goes to the editor. Anything more is a class. */
function open(entries: Entry[]): void {
  const [first] = entries;
  if (!first) return;
  if (entries.length > 1 || "inside" in first) return chooseClass(entries);
  showEditor();
  afterReading(() => first.file().then(read));
}

function offer(boxId: string, buttonId: string, take: (entries: Entry[]) => void): void {
  const box = byId<HTMLInputElement>(boxId);
  box.onchange = () => {
    if (box.files?.length) take(entriesChosen([...box.files]));
    box.value = ""; // so that the same file, once mended, can be chosen again
  };
  byId(buttonId).onclick = () => box.click();
}

for (const kind of ["file", "folder"]) {
  offer(`solution-${kind}`, `choose-${kind}`, open);
  offer(`late-${kind}`, `choose-late-${kind}`, addLateWork);
}
takeDrops(
  () => place.value.view === "check",
  (entries) => {
    const [first] = entries;
    const isProblem = isOwn() && entries.length === 1 && "file" in first && isZip(first);
    if (isProblem) void first.file().then((file) => openProblemFiles([file]));
    else open(entries);
  },
);
