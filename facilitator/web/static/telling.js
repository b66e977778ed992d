// The story box. What is typed belongs to the question that it was begun for, and goes nowhere else unasked.

import { byId, setText } from "./dom.js";

const box = () => byId("story");
const setAside = new Map(); // by request, while the table is asked something else
let subject = null; // the request that the box's text is for, and its question
let interrupted = null; // the same, during a pause

// Its last line, with none of the story in it, which may yet be erased.
const questionOf = (view) => (view.prompt.at(-1) ?? []).map((span) => (span.story === undefined ? span.text : "…")).join("");

const asked = (view) => (view.story ? { request: view.requests.at(-1), question: questionOf(view) } : null);

const request = () => subject?.request;

export const belongsTo = () => subject;

export const isStranded = (view) => Boolean(box().value) && subject?.request !== asked(view)?.request;

export function follow(view, before, own) {
  const pausing = view.paused && !before?.paused;
  const resuming = before?.paused && !view.paused;
  if (pausing) interrupted = box().value ? subject : null;
  if (pausing || resuming || (own && isStranded(view) && view.requests.includes(request()))) putAside();
  if (!box().value) {
    subject = (resuming && setAside.has(interrupted?.request) && interrupted) || asked(view);
    box().value = setAside.get(request()) ?? "";
    setAside.delete(request());
  }
  draw(view);
}

function putAside() {
  if (box().value) setAside.set(request(), box().value);
  box().value = "";
}

function draw(view) {
  const stranded = isStranded(view);
  byId("telling").hidden = !view.story && !stranded;
  byId("keep").hidden = stranded;
  byId("stranded").hidden = !stranded;
  byId("use-here").hidden = !view.story;
  box().rows = view.brief && !stranded ? 1 : 3;
  byId("put-aside").hidden = !view.requests.includes(request());
  setText(byId("stranded-why"), stranded ? `The question has changed. You wrote this for “${subject.question}”` : "");
}

// Words that the box did not take.
export function restore(view, original, text) {
  if (view.paused && original.request !== asked(view)?.request) setAside.set((interrupted = original).request, text);
  else if (!box().value) [subject, box().value] = [original, text];
  draw(view);
}

export function useHere(view) {
  subject = asked(view);
  draw(view);
  box().focus();
}

export function wait(view) {
  putAside();
  follow(view, view, true);
}

export function clear(view) {
  box().value = "";
  follow(view, view, true);
}

// Only a box that has been emptied takes up the new question.
export const typed = (view) => box().value || follow(view, view, false);
