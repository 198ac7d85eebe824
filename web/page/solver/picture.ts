// Shows the engine's picture, and tells where a cell's value came from.
import { byId } from "../shared/dom";
import { whenChanged } from "../shared/store";
import { say } from "../shared/words";

type Point = [number, number];

const DIRECTIONS: Record<string, Point | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const frame = byId("picture");

function highlight(name: string, chosen: Element | null | undefined): void {
  frame.querySelector(`.${name}`)?.classList.remove(name);
  chosen?.classList.add(name);
}

function pointAt(shape: EventTarget | null): void {
  if (!(shape instanceof SVGElement) || !shape.dataset.note) return;
  const { note, cell, from } = shape.dataset;
  byId("caption").textContent = note;
  highlight("pointed", shape);
  highlight("origin", from === cell ? null : frame.querySelector(`[data-cell="${from}"]`));
}

async function save(svg: string, format: "png" | "svg"): Promise<void> {
  let href = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(svg)}`;
  if (format === "png") {
    const image = Object.assign(new Image(), { src: href });
    await image.decode();
    const [width, height] = [2 * image.width, 2 * image.height];
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
    href = canvas.toDataURL();
  }
  Object.assign(document.createElement("a"), { href, download: `cardgame.${format}` }).click();
}

export const drawPicture = whenChanged((svg: string) => {
  const picture = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  // The caption takes the place of tooltips, which a finger or a keyboard cannot open.
  for (const title of picture.querySelectorAll("rect > title")) {
    title.parentElement?.setAttribute("data-note", title.textContent ?? "");
    title.remove();
  }
  // Any narrower, and its text would be under 11 px high; the frame scrolls instead.
  picture.style.minWidth = `${0.86 * Number(picture.getAttribute("width"))}px`;
  frame.replaceChildren(picture);
  byId("caption").textContent = say("page.point");
  byId("save-png").onclick = () => save(svg, "png");
  byId("save-svg").onclick = () => save(svg, "svg");
});

export function markStep(step: number): void {
  const shapes = [...frame.querySelectorAll<SVGElement>("[data-step]")];
  const current = shapes.filter(({ dataset }) => Number(dataset.step) <= step).pop();
  if (current?.classList.contains("current")) return;
  highlight("current", current);
  if (!current) return;
  const [inner, outer] = [current, frame].map((one) => one.getBoundingClientRect());
  frame.scrollLeft +=
    Math.max(0, inner.right + 8 - outer.right) + Math.min(0, inner.left - 8 - outer.left);
}

function middleOf(shape: Element): Point {
  const box = shape.getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
}

/** The nearest shape with a note, in a direction. */
function neighbour(from: Element, [dx, dy]: Point): Element {
  const [x, y] = middleOf(from);
  let nearest = { shape: from, distance: Infinity };
  for (const shape of frame.querySelectorAll("[data-note]")) {
    const [across, down] = middleOf(shape);
    const along = (across - x) * dx + (down - y) * dy;
    const distance = along + 4 * Math.abs((across - x) * dy + (down - y) * dx);
    if (along > 2 && distance < nearest.distance) nearest = { shape, distance };
  }
  return nearest.shape;
}

frame.onpointerover = (event) => pointAt(event.target);
frame.onkeydown = (event) => {
  const direction = DIRECTIONS[event.key];
  if (!direction) return;
  event.preventDefault();
  const pointed = frame.querySelector(".pointed");
  const next = pointed ? neighbour(pointed, direction) : frame.querySelector("[data-note]");
  pointAt(next);
  next?.scrollIntoView({ block: "nearest", inline: "nearest" });
};
