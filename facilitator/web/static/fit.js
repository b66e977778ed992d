// No word is broken. Where one is wider than its place, the print there gives way, but not below its usual size.

const BLOCKS = "h1, h2, h3, p, legend, label, button, .button, summary > *, .tags > li, #players > li";
const SMALLEST_PX = 18;
const ROOMY = 26; // in lines of print: any real word fits
const ruler = document.createElement("canvas").getContext("2d");

export function fit() {
  const root = document.documentElement;
  const blocks = [...document.querySelectorAll(BLOCKS)];
  for (const block of blocks) block.removeAttribute("style");
  if (innerWidth / parseFloat(getComputedStyle(root).fontSize) > ROOMY) return;
  const given = blocks.map(width);
  root.classList.add("measuring");
  const needed = blocks.map(width);
  root.classList.remove("measuring");
  const sizes = blocks.map((block, index) => needed[index] > given[index] + 0.01 && sizeToFit(block, given[index], needed[index]));
  blocks.forEach((block, index) => sizes[index] && (block.style.fontSize = `${sizes[index]}px`));
}

const width = (block) => block.getBoundingClientRect().width;

function sizeToFit(block, given, needed) {
  const style = getComputedStyle(block);
  const frame = ["paddingLeft", "paddingRight", "borderLeftWidth", "borderRightWidth"].reduce((sum, side) => sum + parseFloat(style[side]), 0);
  const now = parseFloat(style.fontSize);
  const sizeFor = (wide) => Math.floor((now * (given - frame - 3)) / wide);
  if (sizeFor(needed - frame) >= SMALLEST_PX) return sizeFor(needed - frame);
  // Something here is too long to save, but the other words need not break with it.
  ruler.font = `bold ${now}px ${style.fontFamily}`;
  const sizes = block.textContent.split(/\s+/).map((word) => sizeFor(ruler.measureText(word).width));
  return Math.min(now, ...sizes.filter((size) => size >= SMALLEST_PX));
}

addEventListener("looks", fit);
document.addEventListener("toggle", fit, true);
fit();
