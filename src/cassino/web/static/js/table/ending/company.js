// What a result gains when the match was between people.
/** @import {Addition} from "./additions.js" */
import { REACTIONS } from "../../pages/company/reactions.js";
import { seriesBoard } from "../../pages/company/series.js";
import { request } from "../../shared/api.js";
import { whileBusy } from "../../shared/busy.js";
import { button } from "../../shared/dom.js";
import { IS_OFFLINE } from "../../shared/place.js";
import { showProblem } from "../../shared/problem.js";
import { say } from "../../shared/text.js";

/** @type {Addition} */
export function seriesPanel({ id, score, watching }) {
  if (score !== null || watching || IS_OFFLINE) return null;
  const board = seriesBoard(id);
  board.classList.add("ending-panel");
  return board;
}

/**
 * The result covers the other reactions, just when this one is wanted.
 * @type {Addition}
 */
export function goodGameButton({ id, mode, players }, problem) {
  const isHeard = players.some(({ you, level, bot, away }) => !(you || level || bot || away));
  if (!isHeard || mode === "local") return null;
  const send = async () => {
    if (node.hasAttribute("aria-disabled")) return;
    await request("POST", `/api/matches/${id}/reactions`, { reaction: "good_game" });
    node.setAttribute("aria-disabled", "true");
  };
  const onPress = () => whileBusy(node, send).catch((error) => showProblem(problem, error));
  const node = button("button", onPress, say("Say “{words}”", { words: REACTIONS.good_game }));
  return node;
}
