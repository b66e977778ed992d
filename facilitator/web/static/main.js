// What happens when the box has news, and when a player presses something.

import * as correcting from "./correcting.js";
import { byId, make, setText } from "./dom.js";
import { draw } from "./draw.js";
import * as link from "./link.js";
import * as settings from "./settings.js";
import * as sound from "./sound.js";
import { plain } from "./words.js";

// A tap that lands just after the buttons have changed was meant for the old ones.
const SETTLE_MS = { own: 500, others: 1000 };
const PAUSE_CONFIRMED_MS = 2000;
const ANNOUNCED_MS = 15000;

const STATUSES = { listening: "Listening", recording: "Recording", paused: "Paused", deaf: "Cannot hear", stalled: "Not answering" };
const NO_PAUSE = "Pause may not work from here, so say the safe word or press the box's own button.";

let view = null;
let acting = false; // from a tap until the view that answers it
let pausing = false;
let finished = false;
let settling = null;
let announcing = null;

const tell = (text) => setText(byId("notice"), text);

function showStatus(label, trouble = "") {
  setText(byId("status"), label);
  byId("status").classList.toggle("urgent", Boolean(trouble) || label === STATUSES.recording);
  setText(byId("trouble"), trouble);
}

function news({ status, view: fresh }) {
  if (fresh) show(fresh);
  const label = status === "listening" && !view?.spoken ? "Ready" : STATUSES[status];
  const troubles = { stalled: `The box is not answering. ${NO_PAUSE}`, deaf: "The box cannot hear. Check its microphone." };
  showStatus(label, troubles[status]);
}

function lost() {
  if (finished) showStatus("Stopped", "The game is saved, and the box has stopped.");
  else showStatus("No connection", `This page has lost the box, and is looking for it. ${NO_PAUSE}`);
}

function show(fresh) {
  const [before, focused] = [view, document.activeElement];
  const moved = fresh.moment !== before?.moment;
  view = fresh;
  finished = view.finished;
  draw(view);
  if (before && (view.edition !== before.edition || (view.paused && !before.paused))) putStoryAway();
  if (view.paused && moved) pausing = false;
  if (!moved) return keepFocus(focused, false);

  const draftIsOld = before && !acting && byId("story").value && promptOf(before) !== promptOf(view);
  tell(draftIsOld && view.story ? "The question has changed. What you typed is still in the box." : "");
  if (before) settle(acting ? "own" : "others");
  if (before) announce(before);
  keepFocus(focused, acting);
  acting = false;
}

const promptOf = (shown) => shown.prompt.map(plain).join(" ");

function putStoryAway() {
  sound.stop();
  correcting.leave();
  byId("announcer").replaceChildren();
  if (!view.paused) return;
  byId("kept").open = false;
  byId("turn").scrollIntoView({ block: "nearest" });
}

function settle(cause) {
  clearTimeout(settling);
  document.body.dataset.settling = cause;
  settling = setTimeout(() => delete document.body.dataset.settling, SETTLE_MS[cause]);
}

function announce(before) {
  const known = before.log.at(-1)?.number;
  const unheard = view.log.slice(view.log.findIndex(({ number }) => number === known) + 1);
  const said = (view.paused ? unheard.slice(-1) : unheard.slice(-3)).flatMap((exchange) => exchange.said);
  if (!said.length) return;
  byId("announcer").replaceChildren(make("p", {}, said.map(plain).join(" ")));
  clearTimeout(announcing);
  announcing = setTimeout(() => byId("announcer").replaceChildren(), ANNOUNCED_MS);
}

// After a player's own move the answer comes into sight, and the keyboard is never left on nothing.
function keepFocus(focused, own) {
  const gone = focused !== document.body && !(focused.isConnected && focused.getClientRects().length);
  const corrected = gone && focused.dataset.correct && document.querySelector(`[data-correct="${focused.dataset.correct}"]`);
  const asked = own && (view.story || view.asking);
  if (corrected) corrected.focus();
  else if (gone || asked) firstControl(own).focus({ preventScroll: true });
  if (own) byId("turn").scrollIntoView({ block: "nearest" });
}

function firstControl(own) {
  if (!own) return byId("turn");
  return view.story ? byId("story") : byId("moves").firstElementChild ?? byId("turn");
}

async function act(route, text, field) {
  const cause = document.body.dataset.settling;
  const freshlyTyped = cause === "own" && field?.value;
  if (!view || acting || (cause && !freshlyTyped)) return;
  acting = true;
  const { moment } = view;
  const answer = await link.send(route, { text, moment });
  finished = Boolean(answer.finished);
  if (answer.taken && field?.value === text) field.value = "";
  if (answer.fault) {
    acting = false;
    tell(answer.fault);
    byId("notice").scrollIntoView({ block: "nearest" });
  }
  // On a break the box may answer with silence.
  setTimeout(() => (acting &&= view.moment !== moment), SETTLE_MS.others);
}

function pause() {
  sound.stop();
  pausing = true;
  link.pause(() => !pausing);
  setTimeout(() => {
    if (!pausing) return;
    tell("The box has not said Paused. Tell the table: everyone stops either way.");
    byId("notice").scrollIntoView({ block: "nearest" });
  }, PAUSE_CONFIRMED_MS);
}

async function click({ target }) {
  const button = target.closest("button");
  if (button?.dataset.say) act("command", button.dataset.say);
  if (button?.dataset.correct) correcting.begin(button, view);
  if (button?.dataset.play) tell(await sound.toggle(button));
}

function submit(event) {
  event.preventDefault();
  const form = event.target;
  if (form.id === "telling") act("story", byId("story").value, byId("story"));
  else if (form.id === "commanding") act("command", byId("command").value, byId("command"));
  else if (form.id === "correcting") correcting.save();
  else act("command", [...form.children].map((part) => part.dataset.words ?? part.value ?? "").join(" ").trim());
}

function keydown(event) {
  if (event.key !== "Enter" || event.isComposing) return;
  if (event.repeat || event.target.tagName === "TEXTAREA") event.preventDefault();
  if (!event.repeat && event.target.tagName === "TEXTAREA") event.target.form.requestSubmit();
}

byId("pause").addEventListener("click", pause);
byId("leave-it").addEventListener("click", correcting.leave);
document.addEventListener("click", click);
document.addEventListener("submit", submit);
document.addEventListener("keydown", keydown);
settings.setUp();
link.connect({ found: settings.drawInvitation, news, lost, retired: () => location.replace("/") });
