/** The front page: remembers the level and rule set, and deals a new match. */

import { ApiError, request } from "./api.js";
import { readSetting, saveSetting } from "./settings.js";

const form = /** @type {HTMLFormElement} */ (document.getElementById("new-match"));
const problem = /** @type {HTMLElement} */ (document.getElementById("problem"));
let dealing = false;

for (const option of form.querySelectorAll("input")) {
  if (readSetting(option.name, [option.value])) option.checked = true;
  option.addEventListener("change", () => saveSetting(option.name, option.value));
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (dealing) return;
  dealing = true;
  problem.textContent = "";
  try {
    const chosen = Object.fromEntries(new FormData(form));
    const match = await request("POST", "/api/matches", { mode: "solo", ...chosen });
    location.assign(`/match/${match.id}`);
  } catch (error) {
    dealing = false;
    if (!(error instanceof ApiError)) throw error;
    problem.textContent = error.message;
  }
});

// The Back button can bring this page back as it was left, without the match that has just begun.
addEventListener("pageshow", (event) => {
  if (event.persisted) location.reload();
});
