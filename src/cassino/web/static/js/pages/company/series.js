// How many matches each side has won, among the same people.
import { request } from "../../shared/api.js";
import { el } from "../../shared/dom.js";
import { say, sayPlural } from "../../shared/text.js";

const STROKES_A_GATE = 5;
const MOST_STROKES = 15;

/**
 * Strokes in fives, as a score is chalked up.
 * @param {number} wins
 */
function strokes(wins) {
  const gates = Array.from({ length: Math.ceil(wins / STROKES_A_GATE) }, (_, gate) => {
    const length = Math.min(STROKES_A_GATE, wins - gate * STROKES_A_GATE);
    return el("span", "series-gate", ...Array.from({ length }, () => el("i")));
  });
  return el("span", "series-strokes", ...(wins <= MOST_STROKES ? gates : []));
}

/**
 * It is hidden until the server answers, and stays so if these people have yet to finish a match.
 * @param {string} id of the match
 * @param {() => void} [onDrawn]
 */
export function seriesBoard(id, onDrawn) {
  const board = el("div", "series");
  board.hidden = true;
  board.setAttribute("role", "group");
  board.setAttribute("aria-label", say("Matches won"));

  /** @param {Server.SeriesView} series */
  const draw = ({ sides, drawn }) => {
    if (!sides.length) return;
    const lines = sides.map(({ name, wins }) =>
      el("li", "", el("bdi", "", name), " ", strokes(wins), el("b", "", String(wins))),
    );
    const draws = drawn ? el("span", "", " ", sayPlural("{count} drawn", "{count} drawn", drawn)) : "";
    board.append(el("p", "", say("Matches won"), draws), el("ul", "", ...lines));
    board.hidden = false;
    onDrawn?.();
  };
  // Nothing depends on it, so a failure is not worth a warning.
  request("GET", `/api/matches/${id}/series`).then(draw, () => {});
  return board;
}
