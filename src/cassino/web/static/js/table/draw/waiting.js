// While it is someone else's turn.
/** @import {View} from "../model/types.js" */
import { whileBusy } from "../../shared/busy.js";
import { part } from "../../shared/dom.js";
import { headline } from "./result.js";

/** @param {View} view */
export function waitingWords(view) {
  const { turn, players, result } = view;
  if (turn === null) return result ? headline(view, result) : "";
  const { name, away, stand_in } = players[turn];
  if (stand_in) return `The computer is playing for ${turn === view.seat ? "you" : name}…`;
  return away ? `Waiting for ${name}, who is away…` : `Waiting for ${name}…`;
}

/**
 * When play is held up by someone who has gone, a way on takes the place of the actions.
 * @param {HTMLElement} root
 * @param {View} view
 * @param {(seat: number) => Promise<void>} onHandOver
 */
export function offerHandOver(root, { turn, seat, players }, onHandOver) {
  const control = part(root, "hand-over");
  control.hidden = turn === null || turn === seat || !players[turn].may_hand_over;
  control.onclick = () => turn !== null && whileBusy(control, () => onHandOver(turn));
}
