/** Fifty characters a card, for two piles of the largest size. */
const MOST_CHARACTERS = 200_000;

export const isTooLong = (text: string): boolean => text.length > MOST_CHARACTERS;

/** A browser takes seconds just to lay out a million cards, so they never get into the box. */
export function refuseLongPastes(box: HTMLTextAreaElement, refuse: () => void): void {
  const guard = (event: Event, text: string | null | undefined): void => {
    if (!isTooLong(text ?? "")) return;
    event.preventDefault();
    refuse();
  };
  box.onpaste = (event) => guard(event, event.clipboardData?.getData("text/plain"));
  box.onbeforeinput = (event) => guard(event, event.data);
}
