/** The dialog in templates/shared/settings.html. Each choice is saved, and takes effect, as it is made. */

import { rememberChoices } from "./settings.js";
import { sound } from "./sound.js";

export function openSettings() {
  const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("settings"));
  const form = /** @type {HTMLFormElement} */ (dialog.querySelector("form"));
  // Read afresh each time, since another tab may have changed them.
  rememberChoices(form);
  const showLook = () => {
    const { theme, deck, counting } = Object.fromEntries(new FormData(form));
    Object.assign(document.documentElement.dataset, { theme, deck, counting });
  };
  form.onchange = ({ target }) => {
    showLook();
    if (target instanceof HTMLInputElement && target.name === "sound") sound("take");
  };
  showLook();
  dialog.showModal();
}
