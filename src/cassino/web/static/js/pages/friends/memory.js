/** The set-up form as it was last left in this game. A prefix keeps its settings from the front page's. */

import { ownSetting } from "../../shared/game.js";
import { readSetting, saveSetting } from "../../shared/settings.js";

/** @param {{name: string}} field */
const keyOf = ({ name }) => ownSetting(`table.${name}`);

/** @param {HTMLFormElement} form */
export function recall(form) {
  for (const select of form.querySelectorAll("select")) {
    const offered = [...select.options].map(({ value }) => value);
    select.value = readSetting(keyOf(select), offered) ?? select.value;
  }
  for (const input of form.querySelectorAll("input")) {
    if (input.type === "number") {
      const least = Number(input.min);
      const offered = Array.from({ length: Number(input.max) - least + 1 }, (_, up) => String(least + up));
      input.value = readSetting(keyOf(input), offered) ?? input.value;
    } else if (readSetting(keyOf(input), [input.value])) input.checked = true;
  }
}

/** @param {HTMLFormElement} form */
export function remember(form) {
  for (const select of form.querySelectorAll("select")) saveSetting(keyOf(select), select.value);
  for (const input of form.querySelectorAll("input")) {
    if (input.type === "checkbox") saveSetting(keyOf(input), input.checked ? input.value : "off");
    else if (input.type === "number" || input.checked) saveSetting(keyOf(input), input.value);
  }
}
