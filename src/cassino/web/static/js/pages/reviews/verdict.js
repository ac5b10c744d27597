// What the coach says of one step.

import { el, part } from "../../shared/dom.js";
import { say, withNodes } from "../../shared/text.js";
import { labelBadge } from "./chart.js";

const POINTS = new Intl.NumberFormat(document.documentElement.lang, { minimumFractionDigits: 1 });

/** @param {Server.Verdict} verdict */
function cost({ forced, loss, throws_match }) {
  if (forced) return say("The only choice");
  const lost = { points: POINTS.format(Number(loss.toFixed(1))) };
  if (throws_match) return say("−{points} and the match", lost);
  return loss >= 0.05 ? say("−{points} points", lost) : say("Nothing lost");
}

/**
 * @param {Server.Step} step
 * @param {boolean} showsBest whether the best move is on the table, in place of the one played
 */
export function verdictWords({ played, verdict }, showsBest) {
  if (!played) return [/** @type {HTMLTemplateElement} */ (part(document, "final")).content.cloneNode(true)];
  if (!verdict) return [el("p", "verdict-aside", say("{move}.", { move: played.words }))];
  const exact = verdict.exact ? el("span", "exact", say("exact")) : "";
  const head = el("p", "cost-line", labelBadge(verdict.label), el("b", "", cost(verdict)), exact);
  /** @type {(sentence: string, move: Server.ToldMove) => HTMLElement} */
  const line = (sentence, { words }) => el("p", "", ...withNodes(sentence, { move: el("b", "", words) }));
  const why = el("p", "why", verdict.why);
  if (verdict.best.move === played.move) return [head, line(say("Played: {move}"), played), why];
  if (showsBest) return [head, line(say("Best: {move}"), verdict.best), why];
  return [
    head,
    line(say("Played: {move}"), played),
    el("p", "why", say("Best: {move}", { move: verdict.best.words })),
  ];
}
