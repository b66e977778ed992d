// The drawer called "This page": print, colours, and the invitation for another phone.

import { byId, make } from "./dom.js";
import { request } from "./link.js";

const SIZES = [0.9, 1, 1.2, 1.45, 1.75, 2];
const root = document.documentElement;
const systemDark = matchMedia("(prefers-color-scheme: dark)");
const chosen = { size: 1, theme: null, ...remembered() };

function remembered() {
  try {
    return JSON.parse(localStorage.getItem("looks"));
  } catch {
    return {};
  }
}

function choose(change) {
  Object.assign(chosen, change);
  apply();
  try {
    localStorage.setItem("looks", JSON.stringify(chosen));
  } catch {
    // A browser that stores nothing still gets the change, until the page is closed.
  }
}

function apply() {
  root.dataset.theme = chosen.theme ?? (systemDark.matches ? "dark" : "light");
  root.style.setProperty("--print", SIZES[chosen.size] ?? 1);
  byId("dark").setAttribute("aria-pressed", root.dataset.theme === "dark");
}

function resize(step, button) {
  choose({ size: Math.max(0, Math.min(SIZES.length - 1, chosen.size + step)) });
  button.scrollIntoView({ block: "center" });
}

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
  byId("invitation").replaceChildren(...ways);
}

export function setUp() {
  apply();
  systemDark.addEventListener("change", apply);
  byId("larger").addEventListener("click", ({ target }) => resize(1, target));
  byId("smaller").addEventListener("click", ({ target }) => resize(-1, target));
  byId("dark").addEventListener("click", () => choose({ theme: root.dataset.theme === "dark" ? "light" : "dark" }));
  byId("this-page").addEventListener("toggle", drawInvitation);
}
