/** The front page: remembers the level and rule set, and deals a new match. */

import { deal } from "../../shared/deal.js";
import { rememberChoices } from "../../shared/settings.js";

const form = /** @type {HTMLFormElement} */ (document.getElementById("new-match"));
const problem = /** @type {HTMLElement} */ (document.getElementById("problem"));

rememberChoices(form);

form.addEventListener("submit", (event) => {
  event.preventDefault();
  deal({ mode: "solo", ...Object.fromEntries(new FormData(form)) }, problem, event.submitter);
});
