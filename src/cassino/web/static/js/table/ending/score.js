// The player's score: how it adds up, and how it stands to their best.
/** @import {Finished} from "../draw/result.js" */
import { el, localTime } from "../../shared/dom.js";
import { HAS_SERVER, IS_OFFLINE } from "../../shared/place.js";
import { say, withNodes } from "../../shared/text.js";
import { row } from "../draw/dialogs.js";
import { isLate } from "./daily.js";

/**
 * Why the score may not count.
 * @param {Finished} view
 */
function caveat(view) {
  if (view.daily && isLate(view)) {
    const late = say(
      "Unranked: your score is not on the leaderboard, because you finished after this daily closed: {moment}",
    );
    return withNodes(late, { moment: localTime(view.daily.closes_at) });
  }
  if (IS_OFFLINE)
    return HAS_SERVER ? [say("This was played offline, so it stays out of your scores and rating.")] : [];
  if (view.practice) return [say("This was practice, so it stays out of your wins, scores and rating.")];
  return view.repeated
    ? [say("You have played these deals before, so this stays out of your best scores.")]
    : [];
}

/** @param {Finished} view */
export function scoreCard(view) {
  const total = row(say("Your score"), [[el("b", "total", String(view.score))]]);
  total.cells[0].append(" ", el("small", "best"));
  total.cells[0].setAttribute("aria-live", "polite");
  const lines = view.result.lines.map(({ label, rate, points }) => {
    const line = row(label, [[String(points)]]);
    line.cells[0].append(" ", el("small", "", rate));
    return line;
  });
  const note = caveat(view);
  return el(
    "div",
    "score-card",
    el("table", "", el("thead", "", total), el("tbody", "", ...lines)),
    note.length ? el("p", "result-note", ...note) : "",
  );
}

/**
 * @param {HTMLElement} card
 * @param {Server.Best} best
 */
export function showBest(card, { other: score, is_new }) {
  const words = is_new
    ? say("★ New best, up from {score}", { score })
    : say("Best at this level: {score}", { score });
  card.querySelector(".best")?.append(words);
  card.classList.toggle("is-best", is_new);
}
