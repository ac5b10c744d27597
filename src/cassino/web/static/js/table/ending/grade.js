// A result's accuracy, and what the match did to the player's rating.
/** @import {MatchView} from "../model/types.js" */
import { el } from "../../shared/dom.js";
import { gradeOf } from "../../shared/grade.js";
import { IS_OFFLINE } from "../../shared/place.js";
import { say } from "../../shared/text.js";
import { figure } from "./daily.js";

const SIGNED = new Intl.NumberFormat(document.documentElement.lang, { signDisplay: "exceptZero" });

/** @param {Server.GradeView} grade */
function ratingFigure({ rating, change, provisional }) {
  if (rating === null) return figure(say("Rating"), el("span", "", say("Not counted")));
  const label = provisional ? say("Provisional rating") : say("Rating");
  if (change === null) return figure(label, String(rating));
  const moved = el("span", change > 0 ? "rise" : "", SIGNED.format(change).replace("-", "−"));
  return figure(label, String(rating), " ", moved);
}

/** @param {MatchView} view */
export function mayBeGraded({ mode, practice, seats, house, watching }) {
  return (
    !IS_OFFLINE && !watching && mode !== "local" && !practice && seats === 2 && !Object.keys(house).length
  );
}

/**
 * It has its full height from the start, so that no button moves when the grade comes.
 * @param {MatchView} view
 */
export function gradeStrip(view) {
  const strip = el("a", "grade", el("small", "", say("The coach is grading your moves…")));
  strip.href = `/me?rules=${view.rules}`;
  strip.setAttribute("aria-live", "polite");
  gradeOf(view.id, () => strip.isConnected).then((grade) => {
    if (!grade) return strip.replaceChildren(el("small", "", say("Your rating will be on your page.")));
    if (grade.accuracy === null) return strip.remove();
    const accuracy = say("≈ {number}%", { number: Math.round(grade.accuracy) });
    strip.replaceChildren(figure(say("Accuracy"), accuracy), ratingFigure(grade));
  });
  return strip;
}
