/** The front page: remembers the game and its level, length and rule set, and deals a new match. */

import { deal } from "../../shared/deal.js";
import { element } from "../../shared/forms.js";
import { ownSetting, rememberGame } from "../../shared/game.js";
import { readSetting, rememberChoices } from "../../shared/settings.js";

const form = element("new-match", HTMLFormElement);
const lengths = /** @type {RadioNodeList} */ (form.elements.namedItem("length"));
const chosen = () => Object.fromEntries(new FormData(form));

/** Until a length has been chosen, each level has its own. */
function draw() {
  for (const rival of form.querySelectorAll("[data-level]")) {
    const { level, usualLength } = /** @type {HTMLElement} */ (rival).dataset;
    const isChosen = level === chosen().level;
    rival.classList.toggle("is-chosen", isChosen);
    if (!isChosen || !usualLength) continue;
    lengths.value = readSetting(ownSetting("length"), ["round", "match"]) ?? usualLength;
    element("unusual-length", HTMLElement).dataset.usual = lengths.value === usualLength ? "" : usualLength;
  }
  const options = [...form.querySelectorAll(".game-options :checked + b")];
  element("chosen-options", HTMLElement).textContent = options.map((name) => name.textContent).join(" · ");
}

// The page is hidden if it is only being passed on the way to the remembered game.
if (!document.documentElement.hidden) rememberGame();
rememberChoices(form, ownSetting);
draw();
form.addEventListener("click", draw);

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const { level, rules = form.dataset.rules, length } = chosen();
  const house = { target: length === "round" ? null : Number(form.dataset.target) };
  deal({ mode: "solo", level, rules, house }, element("problem", HTMLElement), event.submitter);
});
