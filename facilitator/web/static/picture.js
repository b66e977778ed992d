// The game as a picture.

import { byId, fill, make, setText } from "./dom.js";
import { paragraph, plain, words } from "./words.js";

const MOST_PIPS = 12;
const WORDY = 200; // characters, past which a tile takes a whole row

export function drawPicture({ meters, panels }) {
  fill(byId("meters"), meters, meter);
  const frames = panels.map(({ title, shape }) => ({ title, shape }));
  fill(byId("panels"), frames, ({ shape }) => make("section", { class: "panel" }, make("h2"), make("ol", { class: shape })));
  panels.forEach(({ title, tiles }, index) => {
    const [heading, list] = byId("panels").children[index].children;
    setText(heading, title);
    fill(list, tiles, tile);
  });
}

function meter({ label, value, out_of: most, note }) {
  const pips = Array.from({ length: most <= MOST_PIPS ? most : 0 }, (_, n) => make("span", { class: n < value && "full" }));
  return make(
    "li",
    { class: "meter" },
    make("p", {}, `${label} `, make("strong", {}, most ? `${value} of ${most}` : `${value}`)),
    pips.length > 0 && make("div", { class: "pips", "aria-hidden": "true" }, pips),
    note && make("p", { class: "soft" }, note),
  );
}

function tile({ title, body, crossed_out: earlier, tags, current, face_down: faceDown }) {
  const all = faceDown && !tags.includes("face down") ? ["face down", ...tags] : tags;
  const chips = [...(current ? [make("li", { class: "now" }, "now")] : []), ...all.map((tag) => make("li", {}, tag))];
  const classes = ["tile", faceDown && "face-down", body.map(plain).join().length > WORDY && "wordy"];
  return make(
    "li",
    { class: classes.filter(Boolean).join(" "), "aria-current": current && "true" },
    make("div", { class: "tile-head" }, make("h3", {}, words(title)), chips.length > 0 && make("ul", { class: "tags" }, chips)),
    earlier.map((line) => make("p", { class: "crossed-out" }, make("span", { class: "unseen" }, "Crossed out: "), make("s", {}, words(line)))),
    body.map(paragraph),
  );
}
