// Lines of text, with the table's own words set apart and a button on each recording.

import { make } from "./dom.js";

export const plain = (line) => line.map((span) => span.text).join("");

export const paragraph = (line) => make("p", {}, words(line));

export const words = (line) => line.map(span);

export function span({ text, story, part, recorded, rough }) {
  if (story === undefined) return text;
  return [
    make("bdi", { class: "told" }, text),
    rough && make("small", {}, " (rough transcript)"),
    recorded && " ",
    recorded && make(
      "button",
      { type: "button", class: "inline", "data-play": `${story}/${part}`, "aria-pressed": "false" },
      "Play",
      make("span", { class: "unseen" }, `: ${text.slice(0, 40)}`),
    ),
  ];
}
