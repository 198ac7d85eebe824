// Opening a file or a class, by a button or by a drop.
import { askEngine } from "../../engine/engine";
import { unsupported } from "../../languages/unsupported";
import { takeDrops } from "../class/dropping";
import { type Entry, entriesChosen } from "../class/listing";
import { addLateWork, chooseClass, showEditor } from "../class/marking";
import { isOwn, place } from "../frame/place";
import { isZip, objectionToProblem, openProblemFiles } from "../problem/opening";
import { offerFiles } from "../shared/file-box";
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
  return words ?? objectionToProblem();
}

function refuse(words: Words): void {
  refusal = { words, source: draft.value.source };
  fullRun.tell({ is: "unjudged", words, request: currentRequest() });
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

for (const kind of ["file", "folder"]) {
  offerFiles(`solution-${kind}`, [`choose-${kind}`], (files) => open(entriesChosen(files)));
  offerFiles(`late-${kind}`, [`choose-late-${kind}`], (files) => addLateWork(entriesChosen(files)));
}
offerFiles("class-file", ["choose-class-file"], (files) => chooseClass(entriesChosen(files)));
takeDrops(
  () => place.value.view === "check",
  (entries) => {
    const [first] = entries;
    const isProblem = isOwn() && entries.length === 1 && "file" in first && isZip(first);
    if (isProblem) void first.file().then((file) => openProblemFiles([file]));
    else open(entries);
  },
);
