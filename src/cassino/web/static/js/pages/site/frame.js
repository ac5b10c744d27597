/** The frame round every page but the table. */

import "../../shared/double-tap.js";
import { openSettings } from "../../shared/settings-dialog.js";

document.getElementById("open-settings")?.addEventListener("click", openSettings);

const moreGames = document.querySelector(".game-choice details");
if (moreGames instanceof HTMLDetailsElement) {
  const fold = () => moreGames.removeAttribute("open");
  addEventListener("pagehide", fold);
  addEventListener("pointerdown", (event) => event.composedPath().includes(moreGames) || fold());
  addEventListener("focusin", (event) => event.composedPath().includes(moreGames) || fold());
  moreGames.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    fold();
    moreGames.querySelector("summary")?.focus();
  });
}
