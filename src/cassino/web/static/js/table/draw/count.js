// The count at the end of a round.
/** @import {View} from "../model/types.js" */
import { chip, spoken } from "../../shared/card.js";
import { el } from "../../shared/dom.js";
import { sound } from "../../shared/sound.js";
import { say, withNodes } from "../../shared/text.js";
import { closingRow, openDialog, row } from "./dialogs.js";
import { lacking, primeCards } from "./prime.js";
import { portraits, sideLabel } from "./seats.js";

/**
 * @param {number} score
 * @param {number} gained
 * @param {number} target
 */
function wayToTarget(score, gained, target) {
  const bar = el("span", "way-to-target");
  bar.style.setProperty("--before", `${(100 * (score - gained)) / target}%`);
  bar.style.setProperty("--after", `${(100 * score) / target}%`);
  return bar;
}

/**
 * What a side's points on a line rest on, where that is not plain from the points.
 * @param {Server.CountLine} line
 * @param {number} side
 */
function grounds({ primes, runs, counted, counts, points }, side) {
  if (primes) {
    const prime = primes[side];
    return [
      primeCards(prime),
      el("small", "prime-sum", prime.total ? `= ${prime.total}` : lacking(prime), " "),
    ];
  }
  const run = runs?.[side];
  if (run?.length) return [el("small", "", chip(run[0]), "–", chip(run[run.length - 1]), " ")];
  return counted && counts.some((count, i) => count !== points[i])
    ? [el("small", "", counted[side], " ")]
    : [];
}

/**
 * @param {View} view
 * @param {Server.CountEvent} count
 */
export function countTable(view, { lines, points, scores }) {
  const { piles, target } = view;
  const names = piles.map((_, side) =>
    el("th", "", portraits(view, side), sideLabel(view, side, "side-name")),
  );
  const body = lines.map((line, index) => {
    const cells = line.points.map((won, side) => [
      ...grounds(line, side),
      won ? el("b", "", `+${won}`) : el("span", "nil", "0"),
    ]);
    const node = row(line.label, cells, line.primes ? "is-prime" : "");
    node.style.setProperty("--index", String(index));
    if (line.points.some(Boolean)) node.addEventListener("animationstart", () => sound("count"));
    return node;
  });
  const totals = [
    row(
      say("This round"),
      points.map((won) => [String(won)]),
      "ledger-total",
    ),
  ];
  if (target !== null) {
    const cells = scores.map((score, side) => [
      el("b", "", String(score)),
      wayToTarget(score, points[side], target),
    ]);
    totals.push(row(say("Match, to {target}", { target }), cells));
  }
  const head = el("thead", "", el("tr", "", el("td"), ...names));
  const foot = el("tfoot", "", ...totals);
  foot.style.setProperty("--index", String(lines.length));
  return el("table", `ledger count sides-${piles.length}`, head, el("tbody", "", ...body), foot);
}

/**
 * @param {View} view
 * @param {Server.CountEvent} count
 */
function leftoversWords({ players, target }, { counted_out, leftovers: { seat, cards } }) {
  if (counted_out)
    return [say("Counted out: play stopped as soon as {target} was reached.", { target: `${target}` })];
  if (!cards.length) return [say("No cards were left over.")];
  const left = el("span", "chips", ...cards.map(chip));
  if (seat === null)
    return withNodes(say("Nobody took, so nobody got what was left: {cards}"), { cards: left });
  const { name, you } = players[seat];
  const sentence = you
    ? say("You made the last take, and so got what was left: {cards}")
    : say("{name} made the last take, and so got what was left: {cards}");
  return withNodes(sentence, { name, cards: left });
}

/**
 * @param {View} view
 * @param {Server.CountEvent} count
 */
export function showCount(view, count) {
  // A dialog silences the announcements behind it, so it tells how the round ended itself.
  const ending = view.events.filter(({ step }) => step <= count.step).slice(-1 - view.players.length);
  const title =
    view.target === null ? say("The count") : say("The count: round {round}", { round: count.round });
  return openDialog(title, (close) => [
    el("p", "sheet-summary visually-hidden", spoken(ending.map(({ text }) => text).join(" "))),
    countTable(view, count),
    el("p", "leftovers", ...leftoversWords(view, count)),
    closingRow(close, say("Continue")),
  ]);
}
