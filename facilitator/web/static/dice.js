// Dice, drawn as they lie on the table.

import { make } from "./dom.js";

const CORNERS = [[7, 7], [17, 17], [17, 7], [7, 17], [7, 12], [17, 12]];

function shape(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

export function die({ face, sides = 6 }) {
  const pips = [...CORNERS.slice(0, face - (face % 2)), ...(face % 2 ? [[12, 12]] : [])];
  const parts = sides === 6
    ? [shape("rect", { x: 1, y: 1, width: 22, height: 22, rx: 5 }), ...pips.map(([cx, cy]) => shape("circle", { cx, cy, r: 2.2 }))]
    : [shape("path", { d: "M12 1.5 23 22.5H1Z" }), shape("text", { x: 12, y: 20.5 }, face)];
  return shape("svg", { class: "die", viewBox: "0 0 24 24", "aria-hidden": "true" }, ...parts);
}

export function dice(thrown) {
  const names = thrown.map(({ face, sides }) => (sides === 6 ? face : `${face} on a d${sides}`));
  return make("div", { class: "dice", role: "img", "aria-label": `Dice: ${names.join(", ")}` }, thrown.map(die));
}
