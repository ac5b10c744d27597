// The result at the end of a match, and what can be done next.
/** @import {MatchView, Source, View} from "../model/types.js" */
import { goTo, whileBusy } from "../../shared/busy.js";
import { cardFace } from "../../shared/card.js";
import { deal } from "../../shared/deal.js";
import { button, el, face, link, localTime, part, setText } from "../../shared/dom.js";
import { showProblem } from "../../shared/problem.js";
import { readSetting, saveSetting } from "../../shared/settings.js";
import { share } from "../../shared/share.js";
import { say, sayPlural, withNodes } from "../../shared/text.js";
import { isShared } from "../model/playback.js";
import { openDialog, row } from "./dialogs.js";
import { proofLinks } from "./fair-deal.js";
import { gradeStrip, mayBeGraded } from "./grade.js";
import { facesOf, sideLabel, sideName } from "./seats.js";

const WINNING_FAN = ["AC", "2S", "TD", "AS", "AH"];

/** @typedef {MatchView & {result: Server.Result}} Finished */

/**
 * @param {View} view
 * @returns {view is Finished}
 */
export const isFinished = (view) => Boolean(view.result);

/** @param {View} view */
function rematchLabel({ mode, rematch_open }) {
  return mode === "friends" && rematch_open ? say("Join rematch") : say("Rematch");
}

/**
 * @param {View} view
 * @param {Source} source
 * @param {HTMLElement} problem
 */
function rematchButton(view, source, problem) {
  const begin = async () => {
    const next = await source.rematch?.();
    if (next) await goTo(`/${next.waiting ? "join" : "match"}/${next.id}`);
  };
  const onPress = () => whileBusy(node, begin).catch((error) => showProblem(problem, error));
  const node = button("button rematch", onPress, rematchLabel(view));
  return node;
}

/**
 * After a win on the ladder: the level above, which the front page then remembers.
 * @param {View} view
 * @param {HTMLElement} problem
 */
function nextRival({ next_rival: rival, rules, mode, target }, problem) {
  if (!rival || mode !== "solo") return "";
  const { level, name } = rival;
  const climb = () => {
    saveSetting("level", level);
    const house = readSetting("length", ["round", "match"]) && { target };
    deal({ mode, level, rules, house }, problem, node);
  };
  const node = button("button next-rival", climb, face(level), say("Next: {name}", { name }));
  return node;
}

/**
 * Whether this is a daily that was finished after its day had closed.
 * @param {View} view
 */
function isLate({ mode, daily }) {
  return mode === "daily" && !daily?.ranked;
}

/**
 * What can be done next, besides the review.
 * @param {View} view
 * @param {Source} source
 * @param {HTMLElement} problem
 */
function nextSteps(view, source, problem) {
  if (isLate(view)) {
    const today = button("button", () => deal({ mode: "daily" }, problem, today), say("Today’s daily"));
    return [today, link("button", "/", say("Front page"))];
  }
  if (view.daily) return dailyButtons(view.daily);
  return [rematchButton(view, source, problem), link("button", "/", say("Front page"))];
}

/**
 * What to know about the score.
 * @param {View} view
 */
function scoreNote(view) {
  if (view.daily && isLate(view)) {
    const late = say(
      "Unranked: your score is not on the leaderboard, because you finished after this daily closed: {moment}",
    );
    return withNodes(late, { moment: localTime(view.daily.closes_at) });
  }
  if (view.practice) return [say("This was practice, so it stays out of your best scores.")];
  if (view.repeated)
    return [say("You have played these deals before, so this stays out of your best scores.")];
  if (view.target !== null) return [];
  return [say("A full match goes to 21, so your score also counts how far short you kept the computer.")];
}

/** @param {() => void} close */
function closeButton(close) {
  const node = button("sheet-close", close, "×");
  node.setAttribute("aria-label", say("Close"));
  return node;
}

/** @param {View} view */
function reviewLink({ id }) {
  return link("button primary review-link", `/match/${id}/review`, say("Review"));
}

/**
 * Two who share a device each have a review of their own.
 * @param {View} view
 */
function reviewLinks(view) {
  if (!isShared(view)) return [reviewLink(view)];
  return view.players.flatMap(({ name, level }, seat) =>
    level
      ? []
      : link(
          "button primary review-link",
          `/match/${view.id}/review?seat=${seat}`,
          say("Review {name}", { name }),
        ),
  );
}

/** @param {Server.DailyView} daily */
function dailyButtons({ date, share: text }) {
  const sharing = button(
    "button",
    async () => sharing.replaceChildren(await share(`${text}\n${location.origin}`)),
    say("Share"),
  );
  sharing.setAttribute("aria-live", "polite");
  return [sharing, link("button", `/leaderboard?date=${date}`, say("Leaderboard"))];
}

/** @param {Finished} view */
export function headline(view) {
  if (view.result.outcome === "drawn") return say("A draw");
  const { winners } = view.result;
  const { side, you } = view.players[winners[0]];
  if (you && winners.length === 1) return say("You won");
  return sayPlural("{names} won", "{names} won", winners.length, { names: sideName(view, side) });
}

/**
 * @param {Finished} view
 * @param {Source} source
 */
export function showResult(view, source) {
  const { players, piles, scores, score, result } = view;
  const sides = piles.map((_, side) => {
    const points = scores[players.findIndex((player) => player.side === side)];
    return el(
      "p",
      "",
      el("b", "", ...facesOf(view, side), String(points)),
      " ",
      sideLabel(view, side, "side-name"),
      " ",
    );
  });
  const lines = result.lines.map(({ label, points }) => row(label, [[String(points)]]));
  const total = row(say("Your score"), [[String(score)]], "ledger-total");
  const ledger = el("table", "ledger", el("tbody", "", ...lines), el("tfoot", "", total));

  const problem = el("p", "sheet-problem");
  problem.setAttribute("role", "alert");
  const fan = result.outcome === "won" ? WINNING_FAN.map((card) => cardFace(card)) : [];
  const note = scoreNote(view);
  // The focus starts on the points, so that a second Enter on the count's Continue presses nothing.
  const points = el("div", "final-points sheet-summary", ...sides);
  Object.assign(points, { tabIndex: -1, autofocus: true });
  points.style.outline = "none";
  return openDialog(headline(view), (close) => [
    el("div", "winning-fan", ...fan),
    points,
    ...(mayBeGraded(view) ? [gradeStrip(view)] : []),
    ...(score === null ? [] : [ledger]),
    ...(score !== null && note.length ? [el("p", "score-note", ...note)] : []),
    problem,
    el(
      "div",
      "sheet-buttons",
      nextRival(view, problem),
      ...reviewLinks(view),
      ...nextSteps(view, source, problem),
    ),
    proofLinks(view),
    closeButton(close),
  ]);
}

/**
 * Once a match is over, what can be done next takes the place of the actions.
 * @param {HTMLElement} root
 * @param {View} view
 * @param {Source} source
 * @param {() => void} onResult
 */
export function drawEnding(root, view, source, onResult) {
  const ending = part(root, "ending");
  ending.hidden = !view.result;
  root.classList.toggle("is-over", !ending.hidden);
  part(root, "actions").hidden = !ending.hidden;
  if (ending.hidden) return ending.replaceChildren();
  for (const node of document.querySelectorAll(".rematch")) setText(node, rematchLabel(view));
  if (ending.children.length) return; // Drawing it again would drop the focus.
  const [first, second] = nextSteps(view, source, part(root, "note"));
  const next = view.daily && !isLate(view) ? second : first;
  ending.replaceChildren(reviewLink(view), next, button("button", onResult, say("Result")));
}
