// From the box's view to the page.

import { byId, capital, fill, make, setText } from "./dom.js";
import { drawPicture } from "./picture.js";
import { paragraph, plain, span, words } from "./words.js";

export function draw(view) {
  document.title = view.paused ? `Paused · ${view.title}` : view.title;
  document.body.classList.toggle("paused", view.paused);
  setText(byId("title"), view.title);
  setText(byId("credit"), view.credit);
  setText(byId("turn"), heading(view));
  const heard = !view.paused && view.log.at(-1)?.heard;
  setText(byId("heard"), heard ? `Heard: ${heard}` : "");
  fill(byId("news"), view.news.filter((line) => plain(line) !== `${heading(view)}.`), paragraph);
  for (const part of ["prompt", "hints"]) fill(byId(part), view[part], paragraph);
  byId("telling").hidden = !view.story;
  fill(byId("moves"), view.moves, (move) => control(move, "move"));
  for (const part of ["asides", "others", "quick"]) fill(byId(part), view[part], control);
  byId("other-moves").hidden = !view.others.length;
  fill(byId("players"), view.players, player);
  drawGroups(view.groups);

  // Whatever made somebody pause should not stay up in large print.
  byId("board").hidden = view.paused || !(view.picture.meters.length || view.picture.panels.length);
  byId("said").hidden = view.paused;
  byId("players").hidden = view.paused; // a name that stands out would look like the one who paused
  drawPicture(view.picture);
  fill(byId("log"), [...view.log].reverse(), exchange);
  byId("kept").hidden = !view.begun && !view.keepsakes.length;
  fill(byId("keepsakes"), view.keepsakes, keepsake);
}

function heading(view) {
  if (view.paused) return "Paused";
  if (view.over) return "The end";
  if (view.turn) return `${view.turn}: your turn`;
  return view.begun ? "The whole table" : "Welcome";
}

function control({ label, say, parts }, style) {
  if (!parts) return make("button", { type: "button", class: style, "data-say": say }, label);
  const sentence = parts.map((part) => part.name ?? part).join(" ");
  return make(
    "form",
    { class: "blanks", autocomplete: "off" },
    parts.length === 1 && !parts[0].options && make("span", { "aria-hidden": "true" }, `${capital(sentence)}:`),
    parts.map((part) => (part.name ? blank(part, sentence) : make("span", { "data-words": part }, part))),
    make("button", { "aria-label": `Go: ${sentence}` }, "Go"),
  );
}

function blank({ name, options }, sentence) {
  const label = { "aria-label": name === sentence ? capital(name) : `${capital(name)}, in “${sentence}”` };
  if (!options) return make("input", { ...label, required: "required", spellcheck: "false" });
  return make("select", label, options.map(([value, shown]) => make("option", { value }, shown)));
}

function drawGroups(groups) {
  const titles = groups.map(({ title }) => title);
  fill(byId("groups"), titles, (title) => make("div", {}, make("h3", {}, title), make("div", { class: "row" })));
  groups.forEach(({ controls }, index) => fill(byId("groups").children[index].lastChild, controls, control));
}

function player({ name, away, turn }) {
  return make("li", { "aria-current": turn && "true" }, make("bdi", {}, name), away && " (away)");
}

function exchange({ heard, said }) {
  const lines = said.flatMap((line) => [" ", words(line)]);
  return make(
    "li",
    {},
    heard && make("p", { class: "heard" }, "Heard: ", make("bdi", {}, heard)),
    said.length > 0 && make("p", {}, make("span", { class: "unseen" }, "The box:"), lines),
  );
}

function keepsake({ label, versions, buttons }) {
  const about = make("span", { class: "unseen" }, `: ${label}`);
  const version = (parts, index) => {
    const earlier = index < versions.length - 1 && make("small", {}, "Earlier: ");
    if (!parts.length) return earlier ? [] : make("p", { class: "soft" }, "Blank.");
    return parts.map((part) => make(
      "p",
      {},
      earlier && earlier.cloneNode(true),
      span(part),
      make(
        "button",
        { type: "button", class: "inline", "data-correct": `${part.story}/${part.part}`, "data-label": label },
        "Correct",
        about.cloneNode(true),
      ),
    ));
  };
  return make(
    "div",
    {},
    make("h3", {}, capital(label)),
    versions.map(version),
    make("div", { class: "row" }, buttons.map(({ label: text, say }) => make("button", { type: "button", "data-say": say }, text, about.cloneNode(true)))),
  );
}
