// Putting a transcript right. The form is not a dialog, which would put Pause out of reach.

import { byId, setText } from "./dom.js";
import { send } from "./link.js";

let subject = null;

export function begin(button, view) {
  const [story, part] = button.dataset.correct.split("/").map(Number);
  const told = view.keepsakes.flatMap((kept) => kept.versions.flat()).find((each) => each.story === story && each.part === part);
  subject = { story, part, edition: view.edition };
  setText(byId("correcting-what"), `The words of ${button.dataset.label}`);
  byId("correction").value = told.blank ? "" : told.text;
  byId("correcting").hidden = false;
  byId("correction").focus();
}

export function leave() {
  const hadFocus = byId("correcting").contains(document.activeElement);
  const opener = subject && document.querySelector(`[data-correct="${subject.story}/${subject.part}"]`);
  subject = null;
  byId("correcting").hidden = true;
  byId("correction").value = "";
  setText(byId("correction-fault"), "");
  if (hadFocus) opener?.focus();
}

export async function save() {
  if (!subject) return;
  const { taken, fault } = await send("correct", { ...subject, text: byId("correction").value });
  if (taken) leave();
  else setText(byId("correction-fault"), fault ?? "");
}
