/** Starting a match from any page. */

import { request } from "./api.js";
import { goTo, whileBusy } from "./busy.js";
import { showProblem } from "./problem.js";

/**
 * Start a match and go to its table, or else say why not.
 * @param {Record<string, unknown>} settings
 * @param {HTMLElement} problem where to say it
 * @param {Element | null} [control] the button that was pressed
 */
export function deal(settings, problem, control) {
  return whileBusy(control ?? problem, async () => {
    problem.textContent = "";
    try {
      await goTo(`/match/${(await request("POST", "/api/matches", settings)).id}`);
    } catch (error) {
      showProblem(problem, error);
    }
  });
}
