// While it is someone else's turn.
/** @import {View} from "../model/types.js" */
import { whileBusy } from "../../shared/busy.js";
import { part } from "../../shared/dom.js";
import { say } from "../../shared/text.js";
import { headline, isFinished } from "./result.js";

/** @param {View} view */
export function waitingWords(view) {
  const { turn, players } = view;
  if (turn === null) return isFinished(view) ? headline(view) : "";
  const { name, away, stand_in } = players[turn];
  if (stand_in && turn === view.seat && !view.watching) return say("The computer is playing for you…");
  if (stand_in) return say("The computer is playing for {name}…", { name });
  return away ? say("Waiting for {name}, who is away…", { name }) : say("Waiting for {name}…", { name });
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
