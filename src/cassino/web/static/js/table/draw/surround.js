// All that stays in sight around the cards: the round, the seats, the score, the last moves and the rules.
/** @import {Scene} from "../model/scene.js" */
/** @import {View} from "../model/types.js" */
import { el, part, setText } from "../../shared/dom.js";
import { say, sayPlural } from "../../shared/text.js";
import { drawChairs } from "./chairs.js";
import { drawSideLog } from "./log.js";
import { drawScoreboard } from "./scoreboard.js";

/** @param {Scene} scene */
function cardsToCome({ stock, deals, deals_left, call }) {
  if (deals === 1) return say("All cards dealt");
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
  const isOver = Boolean(scene.result) && scene.turn === null;
  const call = isOver ? null : scene.call;
  root.classList.toggle("has-company", players.length > 2);
  root.classList.toggle("has-rivals", piles.length > 2);
  root.classList.toggle("has-call", Boolean(call));
  root.classList.toggle("is-watching", Boolean(scene.watching));
  drawChairs(root, scene, cardsToCome(scene));
  drawScoreboard(root, scene);
  drawSideLog(root, scene);
  setText(part(root, "round"), roundName(scene));
  setText(part(root, "deals"), isOver ? say("Match over") : cardsToCome(scene));
  setText(part(root, "call"), call ? say("“{call}”", { call }) : "");
  part(root, "news").replaceChildren(...scene.news.map(({ text }) => el("span", "", text)));
}

/**
 * The house rules are named on the table's edge, and all are told under Rules.
 * @param {HTMLElement} root
 * @param {View} view
 */
export function drawRules(root, view) {
  const { summary, house_names: names, brief, building } = view;
  document.documentElement.dataset.building = String(building);
  const entries = brief.flatMap(({ term, text }) => [el("dt", "", term), el("dd", "", text)]);
  const [inBrief, agreed] = [part(document, "brief"), part(document, "table-rules")];
  inBrief.replaceChildren(...entries);
  // With building, the brief is of the usual game, so what was agreed comes first.
  if (building) agreed.after(inBrief);
  else agreed.before(inBrief);
  agreed.hidden = !summary.length;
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
