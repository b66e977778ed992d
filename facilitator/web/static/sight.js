// What is on the screen after a move, and where the keyboard is.

import { byId } from "./dom.js";

const MARGIN = 10;
const SHARE_OF_QUESTION = 0.45; // of the screen, at the least, if the question is that long

// The part of the window that neither the header nor Pause lies over.
function clearArea() {
  if (document.documentElement.dataset.room === "wide") return [document.querySelector("header").offsetHeight, innerHeight];
  return [0, byId("pause").getBoundingClientRect().top];
}

export function inView(node) {
  const [[top, bottom], box] = [clearArea(), node.getBoundingClientRect()];
  return node.id === "pause" || (box.height > 0 && box.top >= top && box.bottom <= bottom);
}

const topOf = (node) => node.getBoundingClientRect().top + scrollY;

// As much of the news as leaves the question's start in view.
export function showQuestion() {
  const [top, bottom] = clearArea();
  const room = bottom - top - 2 * MARGIN;
  const question = byId("prompt").children.length ? byId("prompt") : byId("turn");
  const reach = topOf(question) + Math.min(question.offsetHeight, room * SHARE_OF_QUESTION);
  const line = parseFloat(getComputedStyle(question).lineHeight);
  const crowded = topOf(question) + line - topOf(byId("turn")) > room;
  const start = crowded ? topOf(question) : Math.min(Math.max(topOf(byId("now")), reach - room), topOf(byId("turn")));
  const fitsFromTheTop = byId("moves").getBoundingClientRect().bottom + scrollY < bottom - MARGIN;
  scrollTo(0, fitsFromTheTop ? 0 : start - top - MARGIN);
  return crowded ? question : byId("turn");
}

// An answer that changes nothing is read from its own start.
export function showAnswer() {
  scrollTo(0, topOf(byId("now")) - clearArea()[0] - MARGIN);
  return byId("news").firstElementChild;
}

// Only where there is one thing to do, so that Enter never picks for the player.
export function obviousControl(view) {
  const keyboardWouldCover = matchMedia("(pointer: coarse)").matches && document.documentElement.dataset.room === "cramped";
  if (view.story) return !keyboardWouldCover && byId("story");
  const [only, ...others] = byId("moves").children;
  if (!only || others.length || view.paused) return null;
  return only.matches("button") ? only : !keyboardWouldCover && only.querySelector("input[type=text]");
}

export function focusOn(node) {
  if (!node.matches("button, input, textarea, summary, a")) node.tabIndex = -1;
  node.focus({ preventScroll: true });
}

// Something that has just opened, with what opened it if both fit.
export function showBelow(opener, opened) {
  const [top, bottom] = clearArea();
  const hidden = opened.getBoundingClientRect().bottom + MARGIN - bottom;
  const spare = opener.getBoundingClientRect().top - top - MARGIN;
  if (hidden > 0) scrollBy(0, Math.min(hidden, spare));
}
