// The result at the end of a match, and what can be done next.
/** @import {Daily, Result, View} from "./types.js" */
import { cardFace } from "../card.js";
import { deal } from "../deal.js";
import { share } from "../share.js";
import { openDialog, row } from "./dialogs.js";
import { button, el, link, part } from "./dom.js";
import { proofLinks } from "./fair-deal.js";
import { sideName } from "./words.js";

const WINNING_FAN = ["AC", "2S", "TD", "AS", "AH"];
const SHORT_OF_21 = "A full match goes to 21, so your score also counts how far short you kept the computer.";
const PRACTICE = "This was practice, so it stays out of your best scores.";

/**
 * @param {View} view
 * @param {HTMLElement} problem
 */
function rematchButton({ level, rules }, problem) {
  return button("button", () => deal({ mode: "solo", level, rules }, problem), "Rematch");
}

/** @param {View} view */
function reviewLink({ id }) {
  return link("button primary review-link", `/match/${id}/review`, "Review");
}

/** @param {Daily} daily */
function dailyButtons({ date, share: text }) {
  const sharing = button(
    "button",
    async () => sharing.replaceChildren(await share(`${text}\n${location.origin}`)),
    "Share",
  );
  sharing.setAttribute("aria-live", "polite");
  return [sharing, link("button", `/leaderboard?date=${date}`, "Leaderboard")];
}

/**
 * @param {View} view
 * @param {Result} result
 */
export function headline({ players }, { outcome, winners }) {
  if (outcome !== "lost") return outcome === "won" ? "You won" : "A draw";
  return `${winners.map((seat) => players[seat].name).join(" & ")} won`;
}

/**
 * @param {View} view
 * @param {Result} result
 */
export function showResult(view, result) {
  const { players, piles, scores, score } = view;
  const sides = piles.map((_, side) => {
    const points = scores[players.findIndex((player) => player.side === side)];
    return el("p", "", el("b", "", String(points)), ` ${sideName(players, side)} `);
  });
  const lines = result.lines.map(({ label, points }) => row(label, [[String(points)]]));
  const total = row("Your score", [[String(score)]], "ledger-total");
  const ledger = el("table", "ledger", el("tbody", "", ...lines), el("tfoot", "", total));

  const problem = el("p", "sheet-problem");
  problem.setAttribute("role", "alert");
  const next = view.daily
    ? dailyButtons(view.daily)
    : [rematchButton(view, problem), link("button", "/", "Front page")];
  const fan = result.outcome === "won" ? WINNING_FAN.map((card) => cardFace(card)) : [];
  const note = view.practice ? PRACTICE : view.target === null && SHORT_OF_21;
  return openDialog(headline(view, result), (close) => [
    el("div", "winning-fan", ...fan),
    el("div", "final-points sheet-summary", ...sides),
    ...(score === null ? [] : [ledger]),
    ...(score !== null && note ? [el("p", "score-note", note)] : []),
    problem,
    el("div", "sheet-buttons", reviewLink(view), ...next),
    proofLinks(view),
    Object.assign(button("sheet-close", close, "×"), { ariaLabel: "Close" }),
  ]);
}

/**
 * Once a match is over, what can be done next takes the place of the actions.
 * @param {HTMLElement} root
 * @param {View} view
 * @param {() => void} onResult
 */
export function drawEnding(root, view, onResult) {
  const ending = part(root, "ending");
  ending.hidden = !view.result;
  part(root, "actions").hidden = !ending.hidden;
  if (ending.hidden) return;
  ending.replaceChildren(
    reviewLink(view),
    view.daily ? dailyButtons(view.daily)[1] : rematchButton(view, part(root, "note")),
    button("button", onResult, "Result"),
  );
}
