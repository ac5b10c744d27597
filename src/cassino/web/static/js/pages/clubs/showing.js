/** The boxes by which a member shows a table or a challenge to their clubs. */

import { request } from "../../shared/api.js";
import { element } from "../../shared/forms.js";
import { showProblem } from "../../shared/problem.js";

const showing = element("showing", HTMLElement);
const [problem] = showing.getElementsByClassName("problem");
/** Changes are sent in order, so that the last tick is the one that stands. */
let sending = Promise.resolve();

for (const box of showing.querySelectorAll("input")) {
  let isShown = box.defaultChecked;
  const send = async () => {
    const wanted = box.checked;
    if (wanted === isShown) return;
    problem.replaceChildren();
    try {
      await request(wanted ? "PUT" : "DELETE", box.value);
      isShown = wanted;
    } catch (error) {
      box.checked = isShown;
      showProblem(problem, error);
    }
  };
  const queue = () => {
    sending = sending.then(send);
  };
  box.addEventListener("change", queue);
  queue(); // It may have been ticked before this script came.
}
