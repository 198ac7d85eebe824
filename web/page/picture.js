// Shows the engine's picture, and tells where a cell's value came from.
/* global byId, say */
/* exported showPicture, markStep */
"use strict";

const frame = byId("picture");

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
function showPicture(svg) {
  const picture = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  // The caption takes the place of tooltips, which a finger or a keyboard cannot open.
  for (const title of picture.querySelectorAll("rect > title")) {
    title.parentElement?.setAttribute("data-note", title.textContent ?? "");
    title.remove();
  }
  picture.style.minWidth = `${0.52 * Number(picture.getAttribute("width"))}px`;
  frame.replaceChildren(picture);
  byId("caption").textContent = say("page.point");
}

/** @param {number} step */
function markStep(step) {
  const shapes = [...frame.querySelectorAll("[data-step]")];
  highlight("current", shapes.filter((one) => Number(one.getAttribute("data-step")) <= step).pop());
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
