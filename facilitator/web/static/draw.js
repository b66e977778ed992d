// From the box's view to the page.

import { control, quietly } from "./controls.js";
import { dice } from "./dice.js";
import { byId, capital, fill, make, setText, unseen } from "./dom.js";
import { downloads } from "./downloads.js";
import { drawPicture } from "./picture.js";
import { explanation, learn, term } from "./terms.js";
import { paragraph, plain, span, words } from "./words.js";

export const promptOf = (view) => view.prompt.map(plain).join(" ");

export function draw(view) {
  document.title = view.paused ? `Paused · ${view.title}` : view.title;
  document.body.classList.toggle("paused", view.paused);
  setText(byId("title"), view.title);
  setText(byId("credit"), view.credit);
  learn(view.terms);
  drawTurn(view);
  drawHelp(view);
  fill(byId("players"), view.players, player);
  fill(byId("saves"), view.saves, save);
  byId("shelf").hidden = !view.saves.length;
  drawGroups(view.groups);

  // Whatever made somebody pause should not stay up in large print.
  byId("board").hidden = view.paused || !(view.picture.meters.length || view.picture.panels.length);
  byId("said").hidden = view.paused;
  byId("players").hidden = view.paused || !view.players.length; // a name that stands out would look like the one who paused
  drawPicture(view.picture, document.documentElement.dataset.room === "wide");
  fill(byId("log"), [...view.log].reverse(), exchange);
  byId("kept").hidden = !view.begun && !view.keepsakes.length;
  fill(byId("keepsakes"), view.keepsakes, keepsake);
  fill(byId("journal"), [""], () => downloads());
}

function drawTurn(view) {
  setText(byId("turn"), view.heading);
  const latest = view.log.at(-1);
  setText(byId("heard"), !view.paused && latest?.heard && !latest.story && !latest.pressed ? `Heard: ${latest.heard}` : "");
  fill(byId("rolls"), view.rolls, ({ label, dice: thrown }) => make("div", { class: "roll" }, dice(thrown), make("p", {}, label)));
  fill(byId("news"), view.news.filter((line) => plain(line) !== `${view.heading}.`), paragraph);
  for (const part of ["prompt", "hints"]) fill(byId(part), view[part], paragraph);
  // What was half filled in for one question is no answer to the next.
  for (const [part, weight] of [["moves", "main"], ["asides", "aside"], ["others", "rare"]]) {
    fill(byId(part), view.controls.filter((each) => each.weight === weight), control, promptOf(view));
  }
  byId("other-moves").hidden = !byId("others").children.length;
  const before = byId(byId("moves").children.length ? "asides" : "moves");
  if (before.nextElementSibling !== byId("stage")) before.after(byId("stage"));
  fill(byId("ending"), view.over && !view.paused ? [""] : [], () => downloads("", "the journal"));
  fill(byId("quick"), view.quick, quietly);
}

function drawHelp({ help, terms }) {
  const row = (labels) => make("div", { "data-terms": "on" }, make("div", { class: "row" }, labels.map(term)), explanation());
  const near = terms.filter((each) => each.near).map(({ label }) => label);
  const far = terms.filter((each) => !each.near).map(({ label }) => label);
  fill(byId("help-lines"), help.lines, paragraph);
  fill(byId("help-controls"), help.controls, quietly);
  fill(byId("near-terms"), near.length ? [near] : [], row);
  fill(byId("far-terms"), [far], row);
}

function drawGroups(groups) {
  const titles = groups.map(({ title }) => title);
  fill(byId("groups"), titles, (title) => make("div", {}, make("h3", {}, title), make("div", { class: "row" })));
  groups.forEach(({ controls }, index) => fill(byId("groups").children[index].lastChild, controls, quietly));
  byId("more").hidden = !groups.length;
}

function player({ name, away, turn }) {
  return make("li", { "aria-current": turn && "true" }, make("bdi", {}, name), away && " (away)");
}

function save({ name, title, players, over, buttons }) {
  return make(
    "li",
    { class: "tile" },
    make("div", { class: "tile-head" }, make("h3", {}, title), make("ul", { class: "tags" }, make("li", {}, over ? "finished" : "unfinished"))),
    make("p", {}, players.length ? ["With ", players.map((each, index) => [index > 0 && ", ", make("bdi", {}, each)])] : "Nobody is seated yet."),
    make("div", { class: "row touches" }, buttons.map(quietly)),
    downloads(name, title),
  );
}

function exchange({ heard, said }) {
  const lines = said.flatMap((line) => [" ", words(line)]);
  return make(
    "li",
    {},
    heard && make("p", { class: "heard" }, "Heard: ", make("bdi", {}, heard)),
    said.length > 0 && make("p", {}, unseen("The box:"), lines),
  );
}

function keepsake({ label, versions, buttons }) {
  const version = (parts, index) => {
    const earlier = index < versions.length - 1;
    if (!parts.length) return earlier ? [] : make("p", { class: "soft" }, "Blank.");
    return parts.map((part) => make(
      "p",
      {},
      earlier && make("small", {}, "Earlier: "),
      span(part),
      " ",
      make("button", { type: "button", class: "inline", "data-correct": `${part.story}/${part.part}`, "aria-label": `Correct: ${label}` }, "Correct"),
    ));
  };
  return make("div", {}, make("h3", {}, capital(label)), versions.map(version), make("div", { class: "row" }, buttons.map(quietly)));
}
