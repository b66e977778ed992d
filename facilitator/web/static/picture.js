// The game as a picture, which is also where its cards, gaps and events are chosen.

import { button, quietly } from "./controls.js";
import { dice } from "./dice.js";
import { byId, capital, fill, make, unseen } from "./dom.js";
import { explanation, term } from "./terms.js";
import { paragraph, plain, words } from "./words.js";

const MOST_PIPS = 12;
const WORDY = 200; // characters, past which a tile takes a whole row

// With no room beside the turn, the panel that holds the answer comes up under the question.
export function drawPicture({ meters, panels }, wide) {
  fill(byId("meters"), meters, meter);
  const staged = panels.filter(({ wanted }) => wanted && !wide);
  drawPanels(byId("stage"), staged);
  drawPanels(byId("panels"), panels.filter((panel) => !staged.includes(panel)));
  const beside = panels.find(({ wanted }) => wanted && wide);
  fill(byId("pointer"), beside ? [pointTo(beside)] : [], (label) => make("button", { type: "button", id: "to-picture" }, label));
}

// As in "Edit or flip in the stack", where its controls have such short names.
function pointTo({ title, tiles }) {
  const verbs = [...new Set(tiles.flatMap(({ on }) => on.map(({ label }) => label.toLowerCase())))];
  const doing = verbs.length && verbs.every((verb) => !verb.includes(" ")) ? verbs.join(" or ") : "choose";
  return `${capital(doing)} in ${title.replace(/^The/, "the")}`;
}

function drawPanels(parent, panels) {
  const frames = panels.map(({ title, shape }) => ({ title, shape }));
  fill(parent, frames, ({ title, shape }) => make(
    "section",
    { class: "panel" },
    make("div", { "data-terms": "on" }, make("h2", {}, term(title)), explanation()),
    make("ol", { class: shape }),
  ));
  panels.forEach(({ tiles, wanted }, index) => {
    const items = tiles.flatMap(({ before, after, ...rest }) => [...before, rest, ...after]);
    parent.children[index].classList.toggle("wanted", wanted);
    fill(parent.children[index].lastChild, items, (item) => (item.kind ? make("li", { class: "gap" }, button(item)) : tile(item)));
  });
}

function meter({ label, value, out_of: most, note }) {
  const pips = Array.from({ length: most <= MOST_PIPS ? most : 0 }, (_, n) => make("span", { class: n < value && "full" }));
  return make(
    "li",
    { class: "meter", "data-terms": "on" },
    make("p", {}, term(label), " ", make("strong", {}, most ? `${value} of ${most}` : `${value}`)),
    pips.length > 0 && make("div", { class: "pips", "aria-hidden": "true" }, pips),
    note && make("p", { class: "soft" }, note),
    explanation(),
  );
}

function tile({ title, body, crossed_out: earlier, remarks, tags, dice: thrown, current, face_down: faceDown, on }) {
  const all = faceDown && !tags.includes("face down") ? ["face down", ...tags] : tags;
  const chips = [...(current ? [make("li", { class: "now" }, "now")] : []), ...all.map((tag) => make("li", {}, term(tag)))];
  // A tile with one thing to do is touched anywhere.
  const whole = on.length === 1 && on[0].kind === "button" && on[0].weight === "main";
  const classes = ["tile", faceDown && "face-down", whole && "whole", body.map(plain).join().length > WORDY && "wordy"];
  return make(
    "li",
    { class: classes.filter(Boolean).join(" "), "aria-current": current && "true", "data-terms": "on" },
    make("div", { class: "tile-head" }, make("h3", {}, words(title)), chips.length > 0 && make("ul", { class: "tags" }, chips)),
    explanation(),
    earlier.map((line) => make("p", { class: "crossed-out" }, unseen("Crossed out: "), make("s", {}, words(line)))),
    body.map(paragraph),
    remarks.map((line) => make("p", { class: "remark" }, words(line))),
    thrown.length > 0 && dice(thrown),
    on.length > 0 && make("div", { class: "row touches" }, on.map((each) => (whole ? button(each, "move") : quietly(each)))),
  );
}
