// The result of a match, put together.
/** @import {Finished} from "../draw/result.js" */
/** @import {Source} from "../model/types.js" */
import { backOff, persist, request } from "../../shared/api.js";
import { button, el } from "../../shared/dom.js";
import { sound } from "../../shared/sound.js";
import { say } from "../../shared/text.js";
import { openDialog } from "../draw/dialogs.js";
import { headline } from "../draw/result.js";
import { added, NOTES, PANELS } from "./additions.js";
import { finalPoints, remark, throwConfetti } from "./banner.js";
import { clubPlaces } from "./clubs.js";
import { dailyFigures } from "./daily.js";
import { gradeStrip, mayBeGraded } from "./grade.js";
import { rematchLine } from "./rematch.js";
import { scoreCard, showBest } from "./score.js";
import { allSteps, smallPrint } from "./steps.js";

export { redrawRematch } from "./rematch.js";
export { stepsAtTheTable } from "./steps.js";

const AFTER_THE_WIN_MS = 900;
const ASK_AGAIN_MS = 4000;

/** Opening the result again is only to look something up. */
let hasBeenSeen = false;

/**
 * Fill in how the match compares, for as long as the result is open and hard is still playing.
 * @param {Finished} view
 * @param {{card: HTMLElement, comparison: HTMLElement, onBest: () => void}} parts
 */
async function compare(view, { card, comparison, onBest }) {
  /** @returns {Promise<Server.Ending>} */
  const ask = () =>
    persist(
      () => request("GET", `/api/matches/${view.id}/ending`),
      () => card.isConnected,
    );
  let { best, daily, clubs } = await ask();
  if (best) showBest(card, best);
  if (best?.is_new) onBest();
  comparison.replaceChildren(...dailyFigures(view, daily));
  if (clubs.length) comparison.after(clubPlaces(clubs));
  while (daily?.par_is_coming && card.isConnected) {
    await backOff(ASK_AGAIN_MS);
    ({ daily } = await ask());
    if (!daily?.par_is_coming) comparison.replaceChildren(...dailyFigures(view, daily));
  }
}

/** @param {() => void} close */
function closeButton(close) {
  const node = button("sheet-close", close, "×");
  node.setAttribute("aria-label", say("Close"));
  return node;
}

/**
 * Resolves when it is closed.
 * @param {Finished} view
 * @param {Source} source
 */
export function openResult(view, source) {
  const isFresh = !hasBeenSeen;
  hasBeenSeen = true;
  const problem = el("p", "sheet-problem");
  problem.setAttribute("role", "alert");
  const notes = [view.result.how, ...added(NOTES, view, problem)].flatMap((note) =>
    note ? el("div", "", note) : [],
  );
  const banner = el(
    "div",
    "result-banner felt",
    finalPoints(view),
    ...(notes.length ? notes : [remark(view)]),
  );
  const card = view.score === null ? null : scoreCard(view);
  const comparison = el("div", "comparison", ...dailyFigures(view, null));
  comparison.setAttribute("aria-live", "polite");
  const body = el(
    "div",
    "result-body",
    card ?? "",
    comparison,
    ...added(PANELS, view, problem),
    mayBeGraded(view) ? gradeStrip(view) : "",
    rematchLine(view),
    problem,
    el("div", "sheet-buttons", ...allSteps(view, source, problem)),
    ...smallPrint(view),
  );
  const kinds = `result${isFresh ? " is-fresh" : ""}${view.daily ? " is-daily" : ""}`;
  const closed = openDialog(headline(view), (close) => [banner, body, closeButton(close)], kinds);
  banner.prepend(banner.previousElementSibling ?? ""); // The heading lies on the felt too.

  const hasWon = view.result.winners.some((seat) => view.players[seat].you) || view.mode === "local";
  if (isFresh && hasWon) throwConfetti(banner);
  const onBest = () => {
    if (!isFresh || !card) return;
    throwConfetti(card);
    setTimeout(() => sound("best"), AFTER_THE_WIN_MS);
  };
  if (card) compare(view, { card, comparison, onBest }).catch(() => comparison.remove());
  return closed;
}
