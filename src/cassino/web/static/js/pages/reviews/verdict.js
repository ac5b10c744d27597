// What the coach says of one move.

import { button, el, link, part } from "../../shared/dom.js";
import { say, withNodes } from "../../shared/text.js";
import { withCardNames } from "./card-names.js";
import { labelBadge } from "./chart.js";

const TENTHS = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
const POINTS = new Intl.NumberFormat(document.documentElement.lang, TENTHS);

/** @typedef {Omit<Server.SecondVerdict, "comparison">} Judgement */

/** @param {Judgement} verdict */
function cost({ forced, loss, throws_match }) {
  if (forced) return say("The only choice");
  const lost = { points: POINTS.format(loss) };
  if (throws_match) return say("−{points} and the match", lost);
  return loss >= 0.05 ? say("−{points} points", lost) : say("Nothing lost");
}

/** @param {number} points */
function signed(points) {
  const sign = points > 0 ? "+" : "−";
  return (Math.abs(points) < 0.05 ? "" : sign) + POINTS.format(Math.abs(points));
}

/**
 * @param {string} sentence
 * @param {Server.ToldMove} move
 */
function moveLine(sentence, { words }) {
  return el("p", "", ...withNodes(sentence, { move: el("b", "", ...withCardNames(words)) }));
}

/** @param {Judgement} verdict */
export function costLine(verdict) {
  const exact = verdict.exact ? el("span", "exact", say("exact")) : "";
  return el("p", "cost-line", labelBadge(verdict.label), el("b", "", cost(verdict)), exact);
}

/** @param {Judgement} verdict */
export function reason({ why, theme }) {
  const lesson = theme ? link("theme", theme.lesson, say("Lesson: {theme}", { theme: theme.title })) : "";
  return el("p", "why", ...withCardNames(why), " ", lesson);
}

/** @param {Server.Step} step */
export function verdictWords({ played, verdict }) {
  if (!played) return [/** @type {HTMLTemplateElement} */ (part(document, "final")).content.cloneNode(true)];
  if (!verdict) return [el("p", "verdict-aside", say("{move}.", { move: played.words }))];
  const words = [costLine(verdict), moveLine(say("Played: {move}"), played)];
  // Today's reasons name both moves. The first release's, which have no values either, are about the best alone.
  if (verdict.best.move !== played.move && verdict.alternatives[0].value === null) {
    words.push(moveLine(say("Best: {move}"), verdict.best));
  }
  return [...words, reason(verdict)];
}

/**
 * The best few moves, as buttons of which one is pressed: at first, the one that was played.
 * @param {Server.Step} step
 * @param {(move: string) => void} onPick
 */
export function alternativeButtons({ played, verdict }, onPick) {
  const buttons = (verdict?.alternatives ?? []).map(({ move, words, value }) => {
    const isPlayed = move === played?.move;
    const pick = () => {
      for (const other of buttons) other.setAttribute("aria-pressed", String(other === node));
      onPick(move);
    };
    const name = el("span", "", words, " ", isPlayed ? el("span", "tag", say("played")) : "");
    const node = button("alternative", pick, name, " ", el("b", "", value === null ? "" : signed(value)));
    node.setAttribute("aria-pressed", String(isPlayed));
    return node;
  });
  return buttons;
}

/**
 * @param {"played" | "best"} which
 * @param {Server.ToldMove} move
 * @param {boolean} isReal
 */
export function lineHeading(which, move, isReal) {
  return [
    el("p", "deal-tag", isReal ? say("With the real cards") : say("One likely deal of the hidden cards")),
    moveLine(which === "best" ? say("Best: {move}") : say("Played: {move}"), move),
  ];
}

/** @param {Server.Haul[]} hauls */
export function haulList(hauls) {
  const rows = hauls.flatMap(({ side, won }) => [el("dt", "", el("bdi", "", side)), el("dd", "", won)]);
  return el("dl", "hauls", ...rows);
}
