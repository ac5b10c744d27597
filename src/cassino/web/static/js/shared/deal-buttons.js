/** A button with `data-deal` starts a match of that mode, on its `data-date` if it has one. */

import { deal } from "./deal.js";

const problem = Object.assign(document.createElement("p"), { className: "deal-problem" });
problem.setAttribute("role", "alert");

for (const button of document.querySelectorAll("button")) {
  const { deal: mode, date } = button.dataset;
  if (!mode) continue;
  button.addEventListener("click", () => {
    button.after(problem);
    deal({ mode, date }, problem, button);
  });
}
