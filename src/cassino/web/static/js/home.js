/** The front page: remembers the level and rule set, and deals a new match. */

import { deal } from "./deal.js";
import { readSetting, saveSetting } from "./settings.js";

const form = /** @type {HTMLFormElement} */ (document.getElementById("new-match"));
const problem = /** @type {HTMLElement} */ (document.getElementById("problem"));

for (const option of form.querySelectorAll("input")) {
  if (readSetting(option.name, [option.value])) option.checked = true;
  option.addEventListener("change", () => saveSetting(option.name, option.value));
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  deal({ mode: "solo", ...Object.fromEntries(new FormData(form)) }, problem);
});
