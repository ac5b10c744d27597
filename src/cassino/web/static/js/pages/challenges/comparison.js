/** The coach's view of each parting. They are asked for one by one, so a page holds one place in the queue. */

import { persist, request } from "../../shared/api.js";
import { el } from "../../shared/dom.js";
import { showProblem } from "../../shared/problem.js";

/** @param {string} name */
function label(name) {
  const template = document.querySelector(`template[data-label="${name}"]`);
  return template instanceof HTMLTemplateElement ? template.content.cloneNode(true) : "";
}

/** @param {Element} round */
async function judge(round) {
  const [preference] = round.getElementsByClassName("preference");
  try {
    /** @type {Server.PartingVerdicts} */
    const judged = await persist(
      () => request("GET", round.getAttribute("data-verdicts") ?? ""),
      (error) => {
        preference.textContent = error.message;
        return true;
      },
    );
    round.querySelectorAll(".verdict").forEach((place, index) => {
      const verdict = judged.verdicts[index];
      place.replaceChildren(label(verdict.label), el("p", "", verdict.why));
    });
    preference.textContent = judged.preference;
    preference.classList.add("is-made");
  } catch (error) {
    showProblem(preference, error);
  }
}

for (const round of document.querySelectorAll("[data-verdicts]")) await judge(round);
