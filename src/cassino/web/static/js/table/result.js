// The result at the end of a match, and what can be done next.
/** @import {Daily, Result, View} from "./types.js" */
import { share } from "../share.js";
import { openDialog, row } from "./dialogs.js";
import { button, el, link } from "./dom.js";
import { proofLinks } from "./fair-deal.js";
import { sentenceOf, sideName } from "./words.js";

/**
 * @param {() => Promise<void>} start
 * @param {HTMLElement} problem
 */
function rematchButton(start, problem) {
  const rematch = button(
    "button primary",
    async () => {
      rematch.disabled = true;
      await start().catch((error) => problem.replaceChildren(sentenceOf(error)));
      rematch.disabled = false;
    },
    "Rematch",
  );
  return rematch;
}

/** @param {Daily} daily */
function dailyButtons({ date, share: text }) {
  const sharing = button(
    "button primary",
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
function headline({ players }, { outcome, winners }) {
  if (outcome !== "lost") return outcome === "won" ? "You won" : "A draw";
  return `${winners.map((seat) => players[seat].name).join(" & ")} won`;
}

/**
 * @param {View} view
 * @param {Result} result
 * @param {(view: View) => Promise<void>} [onRematch]
 */
export function showResult(view, result, onRematch) {
  const { players, piles, scores, score } = view;
  const sides = piles.map((_, side) => {
    const points = scores[players.findIndex((player) => player.side === side)];
    return el("p", "", el("b", "", String(points)), ` ${sideName(players, side)}`);
  });
  const lines = result.lines.map(({ label, points }) => row(label, [[String(points)]]));
  const total = row("Your score", [[String(score)]], "ledger-total");
  const ledger = el("table", "ledger", el("tbody", "", ...lines), el("tfoot", "", total));

  const problem = el("p", "sheet-problem");
  problem.setAttribute("role", "alert");
  const next = view.daily
    ? dailyButtons(view.daily)
    : [onRematch ? rematchButton(() => onRematch(view), problem) : "", link("button", "/", "Front page")];
  return openDialog(headline(view, result), () => [
    el("div", "final-points", ...sides),
    ...(score === null ? [] : [ledger]),
    problem,
    el("div", "sheet-buttons", ...next),
    proofLinks(view),
  ]);
}
