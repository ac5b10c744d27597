// Not a module, so that it runs before the first paint and no page flashes or jumps.
// It therefore can't import settings.js, which owns this key. The stylesheets ignore unknown values.
{
  const NAMES = "theme pack pattern deck back felt text contrast lessons counting".split(" ");
  const root = document.documentElement;
  const moreContrast = matchMedia("(prefers-contrast: more)");

  const stored = () => {
    try {
      return JSON.parse(localStorage.getItem("cassino.settings.v1") ?? "{}");
    } catch {
      // Storage is blocked, or holds junk: keep the usual look.
      return {};
    }
  };

  const tintBrowser = () => {
    const edge = getComputedStyle(root).getPropertyValue("--felt-edge").trim();
    if (edge) document.querySelector("[name=theme-color]")?.setAttribute("content", edge);
  };

  /** @param {Record<string, string>} [chosen] just now, and perhaps not stored */
  const show = (chosen) => {
    const look = { contrast: moreContrast.matches ? "on" : "off", ...stored(), ...chosen };
    for (const name of NAMES) root.dataset[name] = typeof look[name] === "string" ? look[name] : "";
    // Each course is finished by itself. Its key is that of `ownSetting` in game.js.
    const course = root.dataset.principalHome?.slice(1);
    if (course) root.dataset.lessons = look[`${course}.lessons`] ?? "";
    tintBrowser();
  };

  show();
  addEventListener("load", tintBrowser);
  addEventListener("cassino:settings", (event) => show(/** @type {CustomEvent} */ (event).detail));
  // Changed in another tab, on a page from which the player has come Back, or in the system.
  addEventListener("storage", () => show());
  addEventListener("pageshow", (event) => event.persisted && show());
  moreContrast.addEventListener("change", () => show());
}
