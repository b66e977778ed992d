// What happens when the box has news, and when a player presses something.

import * as correcting from "./correcting.js";
import { byId, make, setText } from "./dom.js";
import { download } from "./downloads.js";
import { draw, promptOf } from "./draw.js";
import { fit } from "./fit.js";
import * as forms from "./forms.js";
import { drawInvitation } from "./invitation.js";
import * as link from "./link.js";
import * as sight from "./sight.js";
import * as sound from "./sound.js";
import * as telling from "./telling.js";
import * as terms from "./terms.js";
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
let stopped = false;
let settling = null;
let announcing = null;
let unsent = ""; // what the box for asking held when the game was paused

function tell(text, place = byId("notice")) {
  if (!place?.isConnected) return;
  setText(place, text);
  if (!text) return;
  fit();
  place.scrollIntoView({ block: "nearest" });
}

function showStatus(label, trouble = "") {
  const fresh = trouble && byId("trouble").textContent !== trouble;
  setText(byId("status"), label);
  byId("status").classList.toggle("urgent", Boolean(trouble) || label === STATUSES.recording);
  setText(byId("trouble"), trouble);
  if (!fresh) return;
  fit();
  if (!isTyping()) byId("trouble").scrollIntoView({ block: "start" });
}

function news({ status, view: fresh }) {
  stopped = status === "stopped";
  if (stopped) return lost();
  const label = status === "listening" && !(fresh ?? view)?.spoken ? "Ready" : STATUSES[status];
  const troubles = { stalled: `The box is not answering. ${NO_PAUSE}`, deaf: "The box cannot hear. Check its microphone." };
  showStatus(label, troubles[status]);
  if (fresh) show(fresh);
}

function lost() {
  if (stopped) showStatus("Stopped", "The game is saved, and the box has stopped. This page will catch up when it is back.");
  else showStatus("No connection", `This page has lost the box, and is looking for it. ${NO_PAUSE}`);
}

// A fresh load leaves nothing of the story behind, but there is no server left to load from.
function closed() {
  sound.stop();
  view = null;
  document.title = "Closed · Facilitator";
  document.body.className = "closed";
  document.body.replaceChildren(byId("closed").content.cloneNode(true));
  fit();
  scrollTo(0, 0);
  sight.focusOn(document.querySelector("h1"));
}

const isTyping = () => document.activeElement.matches("textarea, input[type=text]") && document.activeElement.value !== "";

function show(fresh) {
  const [before, focused, own] = [view, document.activeElement, acting];
  const changed = fresh.moment !== before?.moment;
  view = fresh;
  draw(view);
  telling.follow(view, before, own && changed);
  correcting.follow(view, before);
  if (before && (view.edition !== before.edition || view.paused !== before.paused)) putStoryAway(before);
  if (changed) setText(byId("notice"), "");
  fit();
  if (!changed) return keepFocus(focused);

  if (view.paused) pausing = false;
  acting = false;
  if (!before) return sight.inView(byId("prompt")) || sight.showQuestion();
  settle(own ? "own" : "others");
  announce(before);
  if (own || view.paused || !isTyping()) bringIntoView(before, focused, own);
}

function putStoryAway(before) {
  sound.stop();
  byId("announcer").replaceChildren();
  if (view.paused === before.paused) return;
  [unsent, byId("command").value] = view.paused ? [byId("command").value, ""] : ["", byId("command").value || unsent];
  if (view.paused) byId("kept").open = false;
}

function settle(cause) {
  clearTimeout(settling);
  document.body.dataset.settling = cause;
  settling = setTimeout(() => delete document.body.dataset.settling, SETTLE_MS[cause]);
}

function announce(before) {
  const known = before.log.at(-1)?.number;
  const unheard = view.log.slice(view.log.findIndex(({ number }) => number === known) + 1);
  if (!unheard.length) return;
  const earlier = view.paused ? [] : unheard.slice(-3, -1).flatMap((exchange) => exchange.said);
  const asked = unheard.at(-1).moved || promptOf(before) !== promptOf(view);
  const said = view.paused ? unheard.at(-1).said : [...earlier, ...view.news, ...(asked || !view.news.length ? view.prompt : []), ...view.hints];
  byId("announcer").replaceChildren(make("p", {}, said.map(plain).join(" ")));
  clearTimeout(announcing);
  announcing = setTimeout(() => byId("announcer")?.replaceChildren(), ANNOUNCED_MS);
}

function bringIntoView(before, focused, own) {
  const moved = view.log.at(-1)?.moved || promptOf(before) !== promptOf(view) || view.heading !== before.heading;
  if (moved) byId("help").open = byId("other-moves").open = false;
  if (moved) for (const fold of byId("now").querySelectorAll(".fold[open]")) fold.open = false;
  const start = moved || !byId("news").children.length ? sight.showQuestion() : sight.showAnswer();
  const obvious = own && moved && sight.obviousControl(view);
  const stays = focused.isConnected && focused.matches("#pause, #command, #story, #quick *") && !(obvious && view.story) && focused;
  const untouched = !own && focused === document.body;
  if (!untouched) sight.focusOn([stays, obvious].find((node) => node && sight.inView(node)) ?? start);
}

// A tile may be drawn afresh with no move, as when a transcript arrives.
function keepFocus(focused) {
  if (focused.isConnected) return;
  const mark = ["correct", "key", "play"].find((name) => focused.dataset[name]);
  sight.focusOn((mark && document.querySelector(`[data-${mark}="${focused.dataset[mark]}"]`)) || byId("turn"));
}

// Resolves to the box's answer, or to nothing if the tap is passed over.
async function act(route, fields, { field, complaint, following } = {}) {
  const cause = document.body.dataset.settling;
  const freshlyTyped = cause === "own" && fields.text;
  if (!view || (!following && (acting || (cause && !freshlyTyped)))) return null;
  acting = true;
  const { moment } = view;
  // Cleared first, so that the next question does not find it still there.
  if (field) field.value = "";
  const answer = await link.send(route, { moment, ...fields });
  if (!view) return null;
  if (!answer.taken && field) giveBack(field, fields, answer);
  if (answer.fault) {
    acting = false;
    tell(fields.fault || answer.fault, complaint);
  }
  // On a break the box may answer with silence.
  setTimeout(() => (acting &&= view?.moment !== moment), SETTLE_MS.others);
  return answer;
}

function giveBack(field, { text, request, question }, { paused }) {
  if (paused || !text) return;
  if (field.id === "story") telling.restore(view, { request, question }, text);
  else field.value ||= text;
}

function keep() {
  const field = byId("story");
  return act("story", { text: field.value, ...telling.belongsTo() }, { field });
}

// An answer that is still in the box is kept by the move that goes on from it.
async function press({ dataset: { key, move } }) {
  const unkept = view.story && view.narrating && byId("story").value.trim() && !telling.isStranded(view);
  const goesOn = unkept && view.controls.some((each) => each.key === key);
  const kept = goesOn && (await keep());
  if (goesOn && !kept?.taken) return;
  const dropped = move === "skip" && !telling.isStranded(view) && byId("story").value;
  const answer = await act("press", { key, answers: [], text: "", ...(kept && { moment: kept.moment }) }, { following: goesOn });
  if (answer?.taken && dropped && byId("story").value === dropped) telling.clear(view);
}

async function send(form) {
  const [entered, complaint] = [forms.read(form), form.querySelector(".complaint")];
  // What was typed goes even if it is no answer, since it may be a safe word.
  if (entered.fault && !entered.text.trim()) return tell(entered.fault, complaint);
  const answer = await act("press", entered, { complaint });
  if (answer && !answer.fault) forms.reset(form);
}

function pause() {
  sound.stop();
  pausing = true;
  link.pause(() => !pausing);
  setTimeout(() => pausing && tell("The box has not said Paused. Tell the table: everyone stops either way."), PAUSE_CONFIRMED_MS);
}

function openSettings() {
  byId("this-page").open = true;
  byId("this-page").scrollIntoView({ block: "start" });
  byId("this-page").querySelector("button").focus();
}

function startAfresh(emptyTheBox) {
  emptyTheBox(view);
  const start = sight.showQuestion();
  sight.focusOn(view.story && sight.inView(byId("story")) ? byId("story") : start);
}

const BUTTONS = {
  pause,
  "to-settings": openSettings,
  "to-picture": () => document.querySelector(".wanted [data-key]").focus(),
  "leave-it": correcting.leave,
  "save-correction": () => correcting.save(view, true),
  "use-here": () => telling.useHere(view),
  "put-aside": () => startAfresh(telling.wait),
  discard: () => startAfresh(telling.clear),
};

async function click(event) {
  const { target } = event;
  const wholeTile = !getSelection().toString() && !target.closest(".explanation") && target.closest(".tile.whole")?.querySelector("[data-key]");
  const button = target.closest("button, a[download]") ?? wholeTile;
  if (!button) return;
  BUTTONS[button.id]?.();
  if (button.matches(".downloads a")) {
    event.preventDefault();
    download(button);
  }
  if (button.matches(".term")) {
    const explained = terms.toggle(button);
    fit();
    sight.showBelow(button, explained);
  }
  if (button.dataset.key) press(button);
  if (button.dataset.say) act("say", { text: button.dataset.say });
  if (button.dataset.correct) correcting.begin(button.dataset.correct, view);
  if (button.dataset.play) tell(await sound.toggle(button));
}

function submit(event) {
  event.preventDefault();
  const form = event.target;
  if (form.id === "telling") keep();
  else if (form.id === "commanding") act("say", { text: byId("command").value }, { field: byId("command") });
  else if (form.id === "correcting") correcting.save(view, false);
  else send(form);
}

function keydown(event) {
  // The focus waits on the heading when the story box is out of sight. Typing goes to the box all the same.
  const types = event.key?.length === 1 && event.key !== " " && !event.ctrlKey && !event.metaKey && !event.altKey;
  if (types && event.target.matches("#turn, #prompt")) (view.story ? byId("story") : byId("moves").querySelector("input[type=text]"))?.focus();
  if (event.key !== "Enter" || event.isComposing) return;
  if (event.repeat || event.target.tagName === "TEXTAREA") event.preventDefault();
  if (!event.repeat && event.target.tagName === "TEXTAREA") event.target.form.requestSubmit();
}

function opened({ target }) {
  if (target.id === "this-page") drawInvitation();
  if (target.open && target.contains(document.activeElement) && !target.matches(".drawer")) sight.showBelow(target, target);
}

function relayout() {
  if (!view) return;
  draw(view);
  fit();
}

document.addEventListener("click", click);
document.addEventListener("submit", submit);
document.addEventListener("keydown", keydown);
document.addEventListener("toggle", opened, true);
byId("story").addEventListener("input", () => telling.typed(view));
addEventListener("looks", relayout);
link.connect({ found: drawInvitation, news, lost, closed, retired: () => location.replace("/") });
