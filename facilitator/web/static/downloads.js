// The journal. It is fetched here, since a link alone would fail without a word.

import { make, setText } from "./dom.js";
import { request } from "./link.js";

const PATIENCE_MS = 600000;
const FORMATS = { html: "Download, with recordings", md: "Download as Markdown" };

// Of that save, or of the present game.
export function downloads(save = "", what = "") {
  const link = ([format, label]) => make(
    "a",
    {
      class: "button",
      href: `journal.${format}${save && `?save=${encodeURIComponent(save)}`}`,
      download: `${save || "journal"}.${format}`,
      "aria-label": what && `${label}: ${what}`,
    },
    label,
  );
  return make("div", { class: "downloads" }, make("div", { class: "row" }, Object.entries(FORMATS).map(link)), make("p", { role: "status" }));
}

export async function download(link) {
  const status = link.closest(".downloads").lastChild;
  setText(status, "Writing the journal…");
  const answer = await request(link.href, {}, PATIENCE_MS);
  try {
    if (!answer.ok) return setText(status, await answer.text());
    const file = URL.createObjectURL(await answer.blob());
    make("a", { href: file, download: link.download }).click();
    setTimeout(() => URL.revokeObjectURL(file), 10000);
    setText(status, `Downloaded as ${link.download}.`);
  } catch {
    setText(status, "The box did not send the journal.");
  }
}
