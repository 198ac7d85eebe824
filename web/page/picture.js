// Shows the engine's picture, and tells where a cell's value came from.
import { byId, say } from "./common.js";

const frame = byId("picture");
let shown = "";

/**
 * @param {string} name
 * @param {Element | null | undefined} chosen
 */
function highlight(name, chosen) {
  frame.querySelector("." + name)?.classList.remove(name);
  chosen?.classList.add(name);
}

/** @param {Element | null | undefined} shape */
function pointAt(shape) {
  if (!(shape instanceof SVGElement) || !shape.dataset.note) return;
  byId("caption").textContent = shape.dataset.note;
  const { cell, from } = shape.dataset;
  highlight("pointed", shape);
  highlight("origin", from === cell ? null : frame.querySelector(`[data-cell="${from}"]`));
}

/** @param {string} svg */
export function showPicture(svg) {
  const picture = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  // The caption takes the place of tooltips, which a finger or a keyboard cannot open.
  for (const title of picture.querySelectorAll("rect > title")) {
    title.parentElement?.setAttribute("data-note", title.textContent ?? "");
    title.remove();
  }
  shown = svg;
  // Any narrower, and its text would be under 11 px high; the frame scrolls instead.
  picture.style.minWidth = `${0.86 * Number(picture.getAttribute("width"))}px`;
  frame.replaceChildren(picture);
  byId("caption").textContent = say("page.point");
}

/** @param {number} step */
export function markStep(step) {
  const shapes = [...frame.querySelectorAll("[data-step]")];
  const current = shapes.filter((one) => Number(one.getAttribute("data-step")) <= step).pop();
  highlight("current", current);
  if (!current) return;
  const [inner, outer] = [current, frame].map((one) => one.getBoundingClientRect());
  frame.scrollLeft += Math.max(0, inner.right + 8 - outer.right) + Math.min(0, inner.left - 8 - outer.left);
}

/**
 * The nearest shape with a note, in a direction.
 * @param {Element} from
 * @param {number[]} direction
 */
function neighbour(from, [dx, dy]) {
  const middle = (/** @type {Element} */ shape) => {
    const box = shape.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
  };
  const [x, y] = middle(from);
  let nearest = { shape: from, distance: Infinity };
  for (const shape of frame.querySelectorAll("[data-note]")) {
    const [across, down] = middle(shape);
    const along = (across - x) * dx + (down - y) * dy;
    const distance = along + 4 * Math.abs((across - x) * dy + (down - y) * dx);
    if (along > 2 && distance < nearest.distance) nearest = { shape, distance };
  }
  return nearest.shape;
}

/** @type {Record<string, number[]>} */
const directions = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

frame.onpointerover = (/** @type {PointerEvent} */ event) =>
  pointAt(/** @type {Element} */ (event.target));
frame.onkeydown = (/** @type {KeyboardEvent} */ event) => {
  if (!(event.key in directions)) return;
  event.preventDefault();
  const pointed = frame.querySelector(".pointed");
  const next = pointed ? neighbour(pointed, directions[event.key]) : frame.querySelector("[data-note]");
  pointAt(next);
  next?.scrollIntoView({ block: "nearest", inline: "nearest" });
};

/** @param {"png" | "svg"} format */
async function save(format) {
  let href = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(shown)}`;
  if (format === "png") {
    const image = Object.assign(new Image(), { src: href });
    await image.decode();
    const canvas = Object.assign(document.createElement("canvas"), { width: 2 * image.width, height: 2 * image.height });
    canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
    href = canvas.toDataURL();
  }
  Object.assign(document.createElement("a"), { href, download: `cardgame.${format}` }).click();
}

byId("save-png").onclick = () => save("png");
byId("save-svg").onclick = () => save("svg");
