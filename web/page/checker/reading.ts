// Files are read one after another, and a check waits for them: a script may give them all at once.
import { whileBusy } from "../shared/store";
import { introduction, wordsLoaded } from "../shared/words";

let reading: Promise<unknown> = wordsLoaded;

export const allRead = (): Promise<unknown> => reading;

/** `read` must not reject. */
export function afterReading(read: () => Promise<void>): void {
  reading = whileBusy(reading.then(read));
}

export function endsIn(fileName: string, extension: string): boolean {
  return fileName
    .toLowerCase()
    .replace(/\.txt$/, "")
    .endsWith(extension); // Notepad adds that
}

export function languageNamed(fileName: string): string | undefined {
  const fits = (extension: string): boolean => endsIn(fileName, extension);
  return introduction().languages.find(({ extensions }) => extensions.some(fits))?.name;
}
