// What the coach says of one step.
/** @import {View} from "../../table/model/types.js" */
import { el, part } from "../../shared/dom.js";
import { labelBadge } from "./chart.js";

/** @typedef {{move: string, words: string}} ToldMove */
/**
 * @typedef {object} Verdict
 * @property {string} label
 * @property {number} loss
 * @property {boolean} exact
 * @property {boolean} forced
 * @property {boolean} throws_match
 * @property {ToldMove} best
 * @property {string} why
 * @property {boolean} can_retry
 */
/** @typedef {{view: View, played: ToldMove | null, verdict: Verdict | null}} Step */

/** @param {Verdict} verdict */
function cost({ forced, loss, throws_match }) {
  if (forced) return "The only choice";
  if (throws_match) return `−${loss.toFixed(1)} and the match`;
  return loss >= 0.05 ? `−${loss.toFixed(1)} points` : "Nothing lost";
}

/**
 * @param {Step} step
 * @param {boolean} showsBest whether the best move is on the table, in place of the one played
 */
export function verdictWords({ played, verdict }, showsBest) {
  if (!played) return [/** @type {HTMLTemplateElement} */ (part(document, "final")).content.cloneNode(true)];
  if (!verdict) return [el("p", "verdict-aside", `${played.words}.`)];
  const exact = verdict.exact ? el("span", "exact", "exact") : "";
  const head = el("p", "cost-line", labelBadge(verdict.label), el("b", "", cost(verdict)), exact);
  /** @type {(name: string, move: ToldMove) => HTMLElement} */
  const line = (name, move) => el("p", "", `${name}: `, el("b", "", move.words));
  const why = el("p", "why", verdict.why);
  if (verdict.best.move === played.move) return [head, line("Played", played), why];
  if (showsBest) return [head, line("Best", verdict.best), why];
  return [head, line("Played", played), el("p", "why", `Best: ${verdict.best.words}`)];
}
