import { say } from "../shared/words";

export async function copy(text: string | Promise<string>, pressed: HTMLElement): Promise<void> {
  try {
    await navigator.clipboard.writeText(await text);
    pressed.dataset.done = say("page.copied");
    setTimeout(() => delete pressed.dataset.done, 1500);
  } catch {
    window.prompt(say("page.copy-by-hand"), await text); // a page on plain http has no clipboard
  }
}
