// Dialogs over the table, and the count at the end of a round.
/** @import {CountEvent, View} from "./types.js" */
import { button, el } from "./dom.js";
import { chip } from "./standing.js";
import { sideName } from "./words.js";

/**
 * Open a dialog, and resolve when it is closed.
 * @param {string} title
 * @param {(close: () => void) => Node[]} content
 * @returns {Promise<void>}
 */
export function openDialog(title, content) {
  const dialog = el("dialog", "sheet");
  dialog.setAttribute("aria-label", title);
  dialog.append(el("h2", "", title), ...content(() => dialog.close()));
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.remove())));
}

/**
 * @param {string} label
 * @param {(Node | string)[][]} cells
 * @param {string} className
 */
export function row(label, cells, className = "") {
  const heading = el("th", "", label);
  heading.scope = "row";
  return el("tr", className, heading, ...cells.map((cell) => el("td", "", ...cell)));
}

/**
 * @param {View} view
 * @param {CountEvent} count
 */
function countTable({ players, piles, target }, { lines, points, scores }) {
  const names = piles.map((_, side) => el("th", "", sideName(players, side)));
  const body = lines.map((line, index) => {
    const cells = line.points.map((won, side) => [
      // A count is only worth showing where it is not plain from the points.
      Math.max(...line.counts) > 1 && line.counts.some((count, i) => count !== line.points[i])
        ? el("small", "", `(${line.counts[side]}) `)
        : "",
      won ? el("b", "", `+${won}`) : el("span", "nil", "–"),
    ]);
    const node = row(line.label, cells);
    node.style.setProperty("--index", String(index));
    return node;
  });
  /** @param {number[]} numbers */
  const cellsOf = (numbers) => numbers.map((number) => [String(number)]);
  const totals = [row("This round", cellsOf(points), "ledger-total")];
  if (target !== null) totals.push(row(`Match, to ${target}`, cellsOf(scores)));
  const head = el("thead", "", el("tr", "", el("td"), ...names));
  return el("table", "ledger", head, el("tbody", "", ...body), el("tfoot", "", ...totals));
}

/**
 * @param {View} view
 * @param {CountEvent} count
 */
function leftoversLine({ players }, { leftovers: { seat, cards } }) {
  if (!cards.length) return el("p", "leftovers", "No cards were left over.");
  const words = seat === null ? "Nobody took, so nobody got" : `${players[seat].name} took last, and got`;
  return el("p", "leftovers", `${words} the leftovers: `, el("span", "chips", ...cards.map(chip)));
}

/**
 * @param {View} view
 * @param {CountEvent} count
 */
export function showCount(view, count) {
  return openDialog(view.target === null ? "The count" : `The count: round ${count.round}`, (close) => [
    countTable(view, count),
    leftoversLine(view, count),
    el("div", "sheet-buttons", button("button primary", close, "Continue")),
  ]);
}
