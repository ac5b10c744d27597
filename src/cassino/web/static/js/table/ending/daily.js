// How a daily compares: the place on its board, the streak, and what hard scored on the same deals.
/** @import {Finished} from "../draw/result.js" */
import { el, face } from "../../shared/dom.js";
import { say, sayPlural } from "../../shared/text.js";

const NUMBER = new Intl.NumberFormat(document.documentElement.lang);
const UNKNOWN = "…";

/**
 * Whether this is a daily that was finished after its day had closed.
 * @param {Finished} view
 */
export const isLate = ({ mode, daily }) => mode === "daily" && !daily?.ranked;

/**
 * @param {string} label
 * @param {(Node | string)[]} value
 */
export const figure = (label, ...value) =>
  el("span", "", el("small", "", label), " ", el("b", "", ...value), " ");

/** @param {Server.DailyPlace | null} place */
function placeFigures(place) {
  const rank = place
    ? say("{rank} of {players}", { rank: NUMBER.format(place.rank), players: NUMBER.format(place.players) })
    : UNKNOWN;
  const streak = place ? sayPlural("{count} day", "{count} days", place.streak) : UNKNOWN;
  return el(
    "p",
    "figures",
    figure(say("Rank"), rank),
    figure(say("Percentile"), String(place?.percentile ?? UNKNOWN)),
    figure(say("Streak"), streak),
  );
}

/**
 * @param {number | null} par
 * @param {number} score
 */
function parLine(par, score) {
  const words =
    par === null
      ? say("Hard is playing the same deals…")
      : score > par
        ? say("You beat hard’s {par} on these deals!", { par })
        : score === par
          ? say("You matched hard’s {par} on these deals!", { par })
          : say("Hard scored {par} on these deals.", { par });
  return el("p", par !== null && score >= par ? "par is-reached" : "par", face("hard"), words);
}

/**
 * Before the server has answered it takes the same room, so that no button moves.
 * @param {Finished} view
 * @param {Server.DailyEnding | null} ending
 */
export function dailyFigures({ daily, score }, ending) {
  if (!daily) return [];
  const hasPar = ending ? ending.par !== null || ending.par_is_coming : daily.ranked;
  return [
    daily.ranked ? placeFigures(ending?.place ?? null) : "",
    hasPar ? parLine(ending?.par ?? null, score ?? 0) : "",
  ];
}
