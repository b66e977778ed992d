// A move that needs several answers, or one that is typed. Only answers that go together can be given.

import { make, setText } from "./dom.js";

const described = new WeakMap();
let serial = 0;

export function form(description, open) {
  const { key, label, needs, go } = description;
  const node = make(
    "form",
    { class: "needs", "data-key": key, "aria-label": label, autocomplete: "off", novalidate: "novalidate" },
    needs.map((need) => FIELDS[need.kind](need, `need-${++serial}`)),
    make("p", { class: "complaint", role: "status" }),
    make("button", { class: open && "move" }, go),
  );
  described.set(node, description);
  node.addEventListener("input", () => constrain(node));
  node.addEventListener("click", ({ target }) => target.dataset.step && step(node, target));
  constrain(node);
  return node;
}

const FIELDS = {
  one: (need, id) => options(need, id, "radio"),
  people: (need, id) => options(need, id, "checkbox"),
  count: ({ label, most, start }, id) => make(
    "div",
    { class: "need" },
    make("label", { for: id }, label),
    make(
      "div",
      { class: "stepper" },
      make("button", { type: "button", "data-step": "-1", "aria-label": `Fewer: ${label}` }, "−"),
      make("input", { id, type: "number", inputmode: "numeric", min: 0, max: most, value: start }),
      make("button", { type: "button", "data-step": "1", "aria-label": `More: ${label}` }, "+"),
    ),
  ),
  year: ({ label }, id) => typed(label, { id, class: "year", inputmode: "numeric", enterkeyhint: "send" }),
  text: ({ label }, id) => typed(label, { id, spellcheck: "false", autocapitalize: "none", enterkeyhint: "send" }),
};

const typed = (label, attributes) => make("div", { class: "need" }, make("label", { for: attributes.id }, label), make("input", { type: "text", ...attributes }));

function options({ label, options: all, start }, name, type) {
  const chip = ({ value, label: text, note }) => make(
    "label",
    { class: "chip" },
    make("input", { type, name, checked: value === start && "checked" }),
    text,
    note && make("span", note.length > 1 ? { class: "note" } : { class: "sign", "aria-hidden": "true" }, " ", note),
  );
  return make("fieldset", { class: "need" }, make("legend", {}, label), make("div", { class: "row" }, all.map(chip)));
}

const inputsOf = (node) => [...node.querySelectorAll(".need")].map((need) => [...need.querySelectorAll("input")]);

function answersOf(node) {
  const inputs = inputsOf(node);
  return described.get(node).needs.map(({ kind, options: all }, index) => {
    const chosen = all?.filter((_, place) => inputs[index][place].checked).map(({ value }) => value);
    const text = inputs[index][0]?.value.normalize("NFKC").trim();
    if (all) return kind === "one" ? chosen[0] ?? null : chosen;
    return kind === "text" ? text : /^\d{1,6}$/.test(text) ? Number(text) : null;
  });
}

const totalOf = (needs, answers) => needs.reduce((sum, { kind }, index) => sum + ({ count: answers[index], people: answers[index]?.length }[kind] ?? 0), 0);

function constrain(node) {
  const { needs, total, barred } = described.get(node);
  const [inputs, answers] = [inputsOf(node), answersOf(node)];
  const room = total ? total[1] - totalOf(needs, answers) : Infinity;
  setText(node.querySelector(".complaint"), "");
  needs.forEach((need, index) => {
    if (need.kind === "count") {
      const [input] = inputs[index];
      input.previousSibling.setAttribute("aria-disabled", !answers[index]);
      input.nextSibling.setAttribute("aria-disabled", answers[index] >= need.most || room <= 0);
    }
    need.options?.forEach(({ value }, place) => {
      const input = inputs[index][place];
      if (need.kind === "people") input.disabled = !input.checked && (answers[index].length >= need.most || room <= 0);
      else if (index === needs.length - 1) input.disabled = barred.some((each) => String(each) === String([...answers.slice(0, -1), value]));
      input.checked &&= !input.disabled;
    });
  });
}

function step(node, button) {
  if (button.getAttribute("aria-disabled") === "true") return;
  const input = button.parentNode.querySelector("input");
  input.value = Math.max(0, Math.min(Number(input.max), Math.round(Number(input.value)) + Number(button.dataset.step)));
  constrain(node);
}

function faultIn({ kind, label, most, within }, answer) {
  if (kind === "one" && answer === null) return label.endsWith("?") ? label : `${label}: choose one.`;
  if (kind === "count" && (answer === null || answer > most)) return `${label}: from 0 to ${most}.`;
  if (kind === "year" && !(answer >= within[0] && answer <= within[1])) return `Give a year in figures, from ${within[0]} to ${within[1]}.`;
  if (kind === "text" && !answer) return "Type something first.";
  return kind === "text" && [...answer].length > most && `The most is ${most} characters.`;
}

// What has been entered, and what is wrong with it. `text` is all that was typed, which may hold a safe word.
export function read(node) {
  const { key, needs, total } = described.get(node);
  const answers = answersOf(node);
  const sum = totalOf(needs, answers);
  const fault = needs.map((need, index) => faultIn(need, answers[index])).find(Boolean)
    || (total && sum < total[0] && `Choose at least ${total[0]}.`)
    || (total && sum > total[1] && `Together they can come to ${total[1]} at most.`);
  const text = [...node.querySelectorAll("input[type=text]")].map(({ value }) => value).join(" ");
  return { key, answers, text, fault };
}

export function reset(node) {
  node.reset();
  constrain(node);
}
