// All that stays in sight around the cards: the round, a plate for each side, the last move and the rules.
/** @import {Scene} from "../model/scene.js" */
/** @import {View} from "../model/types.js" */
import { chip } from "../../shared/card.js";
import { el, part, setText } from "../../shared/dom.js";
import { say, sayInContext, sayPlural } from "../../shared/text.js";
import { facesOf, marksOf, otherSeats, sideLabel, sideName } from "./seats.js";

/**
 * A side's name. Where each other seat has a name tag, that carries its marks instead.
 * @param {Scene} scene
 * @param {number} side
 */
function nameLine(scene, side) {
  const { players } = scene;
  const [{ label }, partner] = players.filter((player) => player.side === side);
  const name = sideLabel(scene, side, "seat-name");
  const line =
    label && !partner
      ? el("div", "seat", ...facesOf(scene, side), el("div", "bird", name, el("span", "seat-level", label)))
      : el("div", "seat", name);
  const isOwn = side === players[scene.seat].side;
  if (!isOwn && players.length > 2) return line;
  const seat = isOwn ? scene.seat : side;
  line.append(
    ...marksOf(scene, seat).map((mark) => el("span", "badge", mark)),
    seat === scene.turn ? el("span", "badge badge-turn", isOwn ? say("Your turn") : say("To play")) : "",
  );
  return line;
}

/**
 * @param {Server.PileData} pile
 * @param {Scene} scene
 */
function pileLine({ counts, prizes }, { tally }) {
  const tallies = tally.map(({ key, counted }, line) => {
    const pieces = counted[counts[line]]
      .split(/(\d+)/)
      .map((piece, index) => (index % 2 ? el("b", "", piece) : piece));
    return el("span", `tally tally-${key}`, ...pieces, " ");
  });
  return el("div", "pile", el("div", "tallies", ...tallies), el("div", "chips", ...prizes.map(chip)));
}

/**
 * A single round's points so far, or else the match's with this round's beside them.
 * @param {Scene} scene
 * @param {number} side
 */
function scoreLine({ scores, earned, target, players }, side) {
  const banked = scores[players.findIndex((player) => player.side === side)];
  const sure = earned[side] ?? 0;
  const points = target === null ? banked + sure : banked;
  const extra = el(
    "span",
    "earned",
    `+${sure}`,
    el("span", "visually-hidden", " ", sayInContext("after points", "this round")),
  );
  extra.title = say("Won this round, and added at the count");
  const goal =
    target === null
      ? sayPlural("point", "points", points)
      : sayInContext("after points", "of {target}", { target });
  return el(
    "div",
    "plate-score",
    el("b", "", String(points)),
    target !== null && sure ? extra : "",
    el("span", "goal", " ", goal),
  );
}

/**
 * @param {Scene} scene
 * @param {number} side
 */
function plate(scene, side) {
  const parts = [nameLine(scene, side), scoreLine(scene, side), pileLine(scene.piles[side], scene)];
  const node = el("section", "plate", ...parts);
  node.dataset.part = `side-${side}`;
  node.setAttribute("aria-label", sideName(scene, side));
  node.classList.toggle("is-to-play", scene.turn !== null && scene.players[scene.turn].side === side);
  return node;
}

/** @param {Scene} scene */
function cardsToCome({ stock, deals_left, call }) {
  if (stock) return sayPlural("{count} in the stock", "{count} in the stock", stock);
  if (deals_left) return sayPlural("{count} deal left", "{count} deals left", deals_left);
  if (stock === 0) return call ? say("No stock: dealer calls") : say("No stock");
  return call ? say("Last deal: dealer calls") : say("Last deal");
}

/** @param {Scene} scene */
function roundName({ daily, round, target }) {
  if (daily?.ranked) return say("Daily round {round}", { round });
  return target ? say("Round {round}", { round }) : say("One round");
}

/**
 * @param {HTMLElement} root
 * @param {Scene} scene
 */
export function drawSurround(root, scene) {
  const { players, piles } = scene;
  const ownSide = players[scene.seat].side;
  const otherSides = [...new Set(otherSeats(scene).map((seat) => players[seat].side))];
  root.classList.toggle("has-company", players.length > 2);
  root.classList.toggle("has-rivals", piles.length > 2);
  root.classList.toggle("has-call", Boolean(scene.call));
  part(root, "other-sides").replaceChildren(
    ...otherSides.filter((side) => side !== ownSide).map((side) => plate(scene, side)),
  );
  part(root, "own-side").replaceChildren(plate(scene, ownSide));
  setText(part(root, "round"), roundName(scene));
  setText(part(root, "deals"), cardsToCome(scene));
  setText(part(root, "call"), scene.call ? say("“{call}”", { call: scene.call }) : "");
  part(root, "news").replaceChildren(...scene.news.map(({ text }) => el("span", "", text)));
}

/**
 * The house rules are named on the table's edge, and all are told under Rules.
 * @param {HTMLElement} root
 * @param {View} view
 */
export function drawRules(root, view) {
  const { summary, house_names: names } = view;
  part(document, "table-rules").hidden = !summary.length;
  part(document, "table-summary").replaceChildren(...summary.map((sentence) => el("li", "", sentence)));

  const label = part(root, "house-rules");
  label.hidden = !names.length;
  const all = { names: names.join(" · ") };
  const numbered = sayPlural(
    "{count} house rule: {names}",
    "{count} house rules: {names}",
    names.length,
    all,
  );
  setText(label, names.length > 2 ? numbered : say("House rules: {names}", all));
}
