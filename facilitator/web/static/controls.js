// One control for each kind of thing that a step can need.

import { die } from "./dice.js";
import { make } from "./dom.js";
import { form } from "./forms.js";

export function control(each) {
  if (each.kind === "button") return button(each, each.weight === "main" && "move");
  const open = each.weight === "main";
  const body = each.kind === "menu" ? menu(each, open) : form(each, open);
  return open ? body : fold(each.label, body);
}

// In a drawer or on a card, nothing stands out.
export const quietly = (each) => (each.kind === "button" ? button(each) : control({ ...each, weight: "aside" }));

const fold = (label, body) => make("details", { class: "fold" }, make("summary", {}, make("span", {}, label)), body);

export function button({ key, move, label, name, note }, style, ...picture) {
  const attributes = { type: "button", class: style, "data-key": key, "data-move": move, "aria-label": name !== label && name };
  return make("button", attributes, picture, label, note && make("span", { class: "note" }, " ", note));
}

function menu({ label, shape, buttons }, open) {
  const one = (each) => button(each, open && "move", shape === "die" && die({ face: Number(each.label) }));
  return make("div", { class: `row menu ${shape}-menu`, role: "group", "aria-label": label }, buttons.map(one));
}
