// A term that is touched is explained where it stands, on this page alone.

import { make } from "./dom.js";
import { words } from "./words.js";

let known = [];

export const learn = (terms) => (known = terms);

const find = (text) => known.find(({ names, label }) => label === text || names.includes(text.toLowerCase().replace(/^the /, "")));

// A button if there is something to explain, and otherwise just the words.
export const term = (text) => (find(text) ? make("button", { type: "button", class: "term", "aria-expanded": "false" }, text) : text);

export function toggle(button) {
  const row = button.closest("[data-terms]");
  const wasOpen = button.getAttribute("aria-expanded") === "true";
  for (const other of row.querySelectorAll(".term")) other.setAttribute("aria-expanded", other === button && !wasOpen);
  const place = row.querySelector(".explanation");
  place.replaceChildren(...(wasOpen ? [] : [make("p", {}, words(find(button.textContent).text))]));
  return place;
}

export const explanation = () => make("div", { class: "explanation", role: "status" });
