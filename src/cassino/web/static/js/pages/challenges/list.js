/** A player's challenges, and the matches that could become one. */

import { setChallenge } from "../../shared/challenge.js";
import { deal } from "../../shared/deal.js";
import { element } from "../../shared/forms.js";
import { usualRules } from "../../shared/game.js";

const problem = element("problem", HTMLElement);
const play = element("play", HTMLElement);

play.addEventListener("click", () => deal({ mode: "solo", level: "easy", rules: usualRules }, problem, play));

for (const button of document.querySelectorAll("button")) {
  const { match } = button.dataset;
  if (match) button.addEventListener("click", () => setChallenge(match, problem, button));
}
