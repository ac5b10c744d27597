/** The dialog in templates/shared/settings.html. Each choice is saved, and takes effect, as it is made. */

import { rememberChoices } from "./settings.js";
import { sound } from "./sound.js";

export function openSettings() {
  const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("settings"));
  const form = /** @type {HTMLFormElement} */ (dialog.querySelector("form"));
  // Until the player says otherwise, contrast follows the system.
  form.contrast.checked = document.documentElement.dataset.contrast === "on";
  // Read afresh each time, since another tab may have changed them.
  rememberChoices(form);
  form.onchange = ({ target }) => {
    // For appearance.js. The whole form goes, since storage may be blocked.
    const detail = Object.fromEntries(new FormData(form));
    dispatchEvent(new CustomEvent("cassino:settings", { detail }));
    if (target === form.sound) sound("take");
  };
  dialog.showModal();
}
