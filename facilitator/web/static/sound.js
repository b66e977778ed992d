// Recordings, played on this device. One is held only while it plays.

import { request } from "./link.js";

const player = new Audio();
let pressed = null;

player.addEventListener("ended", stop);

export function stop() {
  pressed?.setAttribute("aria-pressed", "false");
  pressed = null;
  if (!player.getAttribute("src")) return;
  URL.revokeObjectURL(player.src);
  player.removeAttribute("src");
  player.load();
}

// Resolves to what went wrong, if anything did.
export async function toggle(button) {
  const wasPlaying = pressed === button;
  stop();
  if (wasPlaying) return "";
  pressed = button;
  button.setAttribute("aria-pressed", "true");
  const answer = await request(`recording/${button.dataset.play}`);
  try {
    if (!answer.ok) {
      if (pressed === button) stop();
      return await answer.text();
    }
    const sound = await answer.blob();
    if (pressed !== button) return "";
    player.src = URL.createObjectURL(sound);
    await player.play();
    return "";
  } catch {
    if (pressed !== button) return "";
    stop();
    return "That recording could not be played.";
  }
}
