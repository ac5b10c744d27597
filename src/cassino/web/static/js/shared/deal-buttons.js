/** A button with `data-deal` starts a match of that mode, by its `data-rules` and on any `data-date`. */

import { deal } from "./deal.js";

const problem = Object.assign(document.createElement("p"), { className: "deal-problem" });
problem.setAttribute("role", "alert");

for (const button of document.querySelectorAll("button")) {
  const { deal: mode, rules, date } = button.dataset;
  if (!mode) continue;
  button.addEventListener("click", () => {
    button.after(problem);
    deal({ mode, rules, date }, problem, button);
  });
}
