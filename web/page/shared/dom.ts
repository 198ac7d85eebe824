// Strings become text here, never markup.

/** A false or missing child is left out. */
export type Child = Node | string | false | undefined;

export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

export function fill(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  if (className) made.className = className;
  fill(made, ...children);
  return made;
}

export function button(
  label: string,
  action: (pressed: HTMLElement) => void,
  properties: Partial<Pick<HTMLElement, "id" | "className">> = {},
): HTMLButtonElement {
  const made = Object.assign(element("button", "", label), properties);
  made.onclick = () => action(made);
  return made;
}

/**
 * For a button whose place another takes. The rest of a double click, or of a key that is held down,
 * would press that one. A script's clicks are not counted, so each of them acts.
 */
export function onSinglePress(pressed: HTMLElement, action: () => void): void {
  pressed.onclick = ({ detail: clicks }) => void (clicks <= 1 && action());
  pressed.onkeydown = (event) =>
    void (event.repeat && event.key === "Enter" && event.preventDefault());
}

export function singleButton(label: string, action: () => void): HTMLButtonElement {
  const made = element("button", "", label);
  onSinglePress(made, action);
  return made;
}

/** Reuses the buttons that are there, so that neither the focus nor a click under way is lost. */
export function drawButtons<Item>(
  parent: HTMLElement,
  items: Item[],
  draw: (button: HTMLElement, item: Item, index: number) => void,
): void {
  while (parent.children.length > items.length) parent.lastElementChild?.remove();
  while (parent.children.length < items.length) parent.append(element("button", ""));
  items.forEach((item, index) => draw(parent.children[index] as HTMLElement, item, index));
}

export function fold(className: string, summary: Child, ...inside: Child[]): HTMLDetailsElement {
  const parts = [element("summary", "", summary), element("div", "", ...inside)];
  return element("details", className, ...parts);
}

/** Only on a change: a screen reader speaks each write to a live region. */
export function setText(node: Element, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}

/** Only on a change: a write moves the caret. */
export function setValue(box: { value: string }, value: string): void {
  if (box.value !== value) box.value = value;
}

/** Undefined removes the attribute. */
export function setAttribute(node: Element, name: string, value?: string | boolean): void {
  if (value === undefined) node.removeAttribute(name);
  else if (node.getAttribute(name) !== String(value)) node.setAttribute(name, String(value));
}

/** If `change` removes or hides what has the focus, `heir` gets it. */
export function keepingFocus(change: () => void, heir: () => HTMLElement | null): void {
  const focused = document.activeElement;
  change();
  if (focused && (!focused.isConnected || focused.closest("[hidden], [inert]")))
    heir()?.focus({ preventScroll: true });
}
