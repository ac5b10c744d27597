import { request } from "./api.js";
import { goTo, whileBusy } from "./busy.js";
import { showProblem } from "./problem.js";

/**
 * Make a challenge of a match and go to its page, or else say why not.
 * @param {string} matchId
 * @param {Element} problem where to say it
 * @param {Element} control the button that was pressed
 */
export function setChallenge(matchId, problem, control) {
  return whileBusy(control, async () => {
    problem.textContent = "";
    try {
      await goTo(`/challenge/${(await request("POST", `/api/matches/${matchId}/challenge`)).challenge}`);
    } catch (error) {
      showProblem(problem, error);
    }
  });
}
