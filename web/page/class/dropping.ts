// What is dropped on the page, as entries.
//
// For a page on disk, Chrome reads no entry of a dropped folder, and its handles skip names such as
// `final~` without a word. Only a folder box lists them all, so one is laid under the drop.
import { byId } from "../shared/dom";
import { say } from "../shared/words";
import { type Entry, entriesChosen, entryOf, entryOnDisk } from "./listing";

/** Only Chrome has this, so TypeScript's own types lack it. */
type DroppedItem = DataTransferItem & {
  getAsFileSystemHandle?(): Promise<FileSystemDirectoryHandle>;
};

const box = byId<HTMLInputElement>("dropped-folder");
const needsBox =
  location.protocol === "file:" && "getAsFileSystemHandle" in DataTransferItem.prototype;

/** A box leaves out empty folders, whose students should get a row too. */
function withEmptyFolders(root: Entry, handle?: Promise<FileSystemDirectoryHandle>): Entry {
  async function inside(): Promise<Entry[]> {
    const entries = "inside" in root ? await root.inside() : [];
    const names = new Set(entries.map(({ name }) => name));
    const folder = await handle?.catch(() => undefined);
    for await (const [name, { kind }] of folder ?? []) {
      if (kind === "directory" && !names.has(name)) entries.push({ name, inside: async () => [] });
    }
    return entries;
  }
  return { name: root.name, inside };
}

/** A drop's items can be had only during its event. */
function entriesOf(items: DroppedItem[]): Entry[] {
  return items.flatMap((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? entryOnDisk(entry) : file ? entryOf(file) : [];
  });
}

/** On the whole page: beside the editor, the browser would leave the page to show the file. */
export function takeDrops(isWelcome: () => boolean, open: (entries: Entry[]) => void): void {
  const holdsFiles = (event: DragEvent): boolean =>
    isWelcome() && Boolean(event.dataTransfer?.types.includes("Files"));
  document.ondragenter = document.ondragover = (event) => {
    if (!holdsFiles(event)) return;
    if (event.target !== box) event.preventDefault(); // or the box would not take the drop
    box.hidden = !needsBox;
  };
  box.ondragleave = box.onpointermove = () => (box.hidden = true);
  document.ondrop = (event) => {
    setTimeout(() => (box.hidden = true)); // once it has taken the drop
    if (!holdsFiles(event)) return;
    const items: DroppedItem[] = [...(event.dataTransfer?.items ?? [])].filter(
      ({ kind }) => kind === "file",
    );
    const hasFolder = items.some((item) => item.webkitGetAsEntry()?.isDirectory);
    if (hasFolder && items.length === 1 && event.target === box) {
      const handle = items[0].getAsFileSystemHandle?.();
      box.onchange = () => {
        open(entriesChosen([...(box.files ?? [])]).map((root) => withEmptyFolders(root, handle)));
        box.value = "";
      };
      return;
    }
    event.preventDefault();
    if (hasFolder && needsBox) setTimeout(() => alert(say("page.class.no-drop")));
    else open(entriesOf(items));
  };
}
