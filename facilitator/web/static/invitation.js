// How another phone joins.

import { byId, make } from "./dom.js";
import { request } from "./link.js";

export async function drawInvitation() {
  if (!byId("this-page").open) return;
  const answer = await request("invitation");
  if (!answer?.ok) return;
  const { address, code } = await answer.json();
  const ways = address
    ? [
      make("img", { src: "invitation.svg", alt: "A QR code of this page's link" }),
      make("p", {}, "Scan this, or go to ", make("strong", {}, address), " and enter ", make("strong", {}, code), "."),
    ]
    : [make("button", { type: "button", "data-say": "share the page" }, "Open the page to the home network")];
  byId("invitation")?.replaceChildren(...ways);
}
