// Putting a transcript right. The form is not a dialog, which would put Pause out of reach.

import { byId, setText } from "./dom.js";
import { fit } from "./fit.js";
import { send } from "./link.js";

const drafts = new Map(); // by story and part: what it said when the correction began, and the new words
let open = null;
let interrupted = null;

const box = () => byId("correction");
const complain = (text) => setText(byId("correction-fault"), text);

// Erased story keeps its place as a blank. Story that was undone has none.
function find(view, where) {
  const [story, part] = where.split("/").map(Number);
  const kept = view.keepsakes.find(({ stories }) => stories.includes(story));
  const told = kept?.versions[kept.stories.indexOf(story)][part];
  return { story, part, label: kept?.label, erased: Boolean(kept && !told), text: told && (told.blank ? "" : told.text) };
}

export function begin(where, view) {
  hide();
  const { story, part, label, text } = find(view, where);
  if (!drafts.has(where)) drafts.set(where, { story, part, label, was: text, text });
  show(where, view);
  box().focus();
  byId("correcting").scrollIntoView({ block: "start" });
}

function show(where, view) {
  open = where;
  setText(byId("correcting-what"), `The words of ${drafts.get(where).label}`);
  box().value = drafts.get(where).text;
  byId("correcting").hidden = false;
  byId("kept").open = true;
  compare(view);
  fit();
}

function hide() {
  if (open) drafts.get(open).text = box().value;
  if (open && drafts.get(open).text === drafts.get(open).was) drafts.delete(open);
  open = null;
  byId("correcting").hidden = true;
  box().value = "";
  complain("");
}

function compare(view) {
  const [draft, now] = [drafts.get(open), find(view, open)];
  const gone = now.label !== draft.label;
  const overtaken = !gone && now.text !== draft.was && now.text !== box().value;
  draft.theirs = overtaken ? now.text : undefined;
  byId("save-correction").hidden = gone;
  setText(byId("save-correction"), overtaken ? "Replace theirs with mine" : "Save the correction");
  if (gone) complain("That has been taken back. Your words are still here.");
  else complain(overtaken ? `Somebody else has changed this. It now reads: “${now.text}”` : "");
}

export function follow(view, before) {
  for (const [where, { label }] of drafts) {
    const now = find(view, where);
    if (!now.erased || now.label !== label) continue;
    if (where === open) hide();
    drafts.delete(where);
  }
  if (view.paused && !before?.paused) {
    interrupted = open;
    hide();
  } else if (before?.paused && !view.paused && !open && drafts.has(interrupted)) show(interrupted, view);
  else if (open) compare(view);
}

export function leave() {
  const [where, hadFocus] = [open, byId("correcting").contains(document.activeElement)];
  hide();
  drafts.delete(where);
  if (hadFocus) (document.querySelector(`[data-correct="${where}"]`) ?? byId("kept").firstElementChild).focus();
}

// Enter never replaces somebody else's words. That takes the button, which says so.
export async function save(view, deliberate) {
  if (!open) return;
  const [where, { story, part, was, theirs }] = [open, drafts.get(open)];
  const fields = { story, part, was: deliberate ? theirs ?? was : was, edition: view.edition, text: box().value };
  const { taken, fault } = await send("correct", fields);
  if (where !== open) return;
  if (taken) leave();
  else if (fault && drafts.get(open).theirs === undefined) complain(fault);
}
