// Print size and theme, for the page and its door. It runs before anything is drawn, so nothing flashes small.

{
  const SIZES = [0.9, 1, 1.2, 1.45, 1.75, 2];
  const WIDE = 48; // in lines of print: room for the picture beside the turn
  const CRAMPED = 14; // no room for ornament
  const root = document.documentElement;
  const systemDark = matchMedia("(prefers-color-scheme: dark)");

  const remembered = () => {
    try {
      return JSON.parse(localStorage.getItem("looks"));
    } catch {
      return {};
    }
  };
  const chosen = { size: 1, theme: null, ...remembered() };

  const apply = () => {
    root.dataset.theme = chosen.theme ?? (systemDark.matches ? "dark" : "light");
    root.style.setProperty("--print", SIZES[chosen.size] ?? 1);
    const rem = parseFloat(getComputedStyle(root).fontSize);
    const room = innerWidth / rem;
    root.dataset.room = room >= WIDE && innerHeight / rem >= 22 ? "wide" : room < CRAMPED ? "cramped" : "narrow";
    document.querySelector("[data-dark]")?.setAttribute("aria-pressed", root.dataset.theme === "dark");
    dispatchEvent(new Event("looks"));
  };

  const choose = (change) => {
    Object.assign(chosen, change);
    apply();
    try {
      localStorage.setItem("looks", JSON.stringify(chosen));
    } catch {
      // A browser that stores nothing still gets the change, until the page is closed.
    }
  };

  addEventListener("click", ({ target }) => {
    if (target.matches("[data-dark]")) choose({ theme: root.dataset.theme === "dark" ? "light" : "dark" });
    if (!target.matches("[data-print]")) return;
    choose({ size: Math.max(0, Math.min(SIZES.length - 1, chosen.size + Number(target.dataset.print))) });
    target.scrollIntoView({ block: "center" });
  });
  systemDark.addEventListener("change", apply);
  addEventListener("resize", apply);
  addEventListener("DOMContentLoaded", apply);
  apply();
}
