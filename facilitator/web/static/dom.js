// Building the page. Text only ever goes in as text, so nothing that a player writes can become markup.

export const byId = (id) => document.getElementById(id);

export function make(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value || value === 0) node.setAttribute(name, value);
  }
  node.append(...children.flat(Infinity).filter(Boolean));
  return node;
}

export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

const drawnFrom = new WeakMap();

// Leaves alone each child whose item has not changed, so that focus and a screen reader keep their place.
// A new `era` draws them all afresh.
export function fill(parent, items, draw, era = "") {
  const keys = items.map((item) => era + JSON.stringify(item));
  const spare = [...parent.children];
  const nodes = items.map((item, index) => {
    const found = spare.findIndex((node) => drawnFrom.get(node) === keys[index]);
    const node = found < 0 ? draw(item) : spare.splice(found, 1)[0];
    drawnFrom.set(node, keys[index]);
    return node;
  });
  spare.forEach((node) => node.remove());
  nodes.forEach((node, index) => {
    if (parent.children[index] !== node) parent.insertBefore(node, parent.children[index] ?? null);
  });
}

export const unseen = (text) => make("span", { class: "unseen" }, text);

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
