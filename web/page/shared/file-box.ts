import { byId } from "./dom";

/** The buttons open a hidden file box, whose files go to `take`. */
export function offerFiles(
  boxId: string,
  buttonIds: string[],
  take: (files: File[]) => void,
): void {
  const box = byId<HTMLInputElement>(boxId);
  box.onchange = () => {
    if (box.files?.length) take([...box.files]);
    box.value = ""; // so that the same file, once mended, can be chosen again
  };
  for (const id of buttonIds) byId(id).onclick = () => box.click();
}
