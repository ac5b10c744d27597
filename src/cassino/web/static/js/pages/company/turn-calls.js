// When a table calls a player who is looking elsewhere.
/** @import {MatchView} from "../../table/model/types.js" */
import { say } from "../../shared/text.js";
import { notify, withdrawNotification } from "./notifications.js";

/**
 * What the table wants of the player, and a key that is the same for as long as it wants that.
 * @param {MatchView} view
 */
function callOf({ players, seat, turn, ply, over, rematch_open, events }) {
  if (rematch_open) return { key: "rematch", title: say("Rematch?") };
  if (over) return { key: "over", title: say("The match is over") };
  if (turn !== seat || players[seat].stand_in) return null;
  return {
    key: String(ply),
    title: say("Your turn"),
    body: events.findLast(({ type }) => type === "move")?.text,
  };
}

/**
 * @param {MatchView} first the view that the page opened on
 * @returns {(view: MatchView) => void} to be told of each later view
 */
export function callToTurns(first) {
  // A waiting room may open its table while nobody is looking.
  let called = first.over ? callOf(first)?.key : undefined;
  /** @param {MatchView} view */
  const call = (view) => {
    const now = callOf(view);
    if (now?.key === called) return;
    called = now?.key;
    if (now) notify(view.id, `${now.title} · Cassino`, now.body);
    else withdrawNotification();
  };
  call(first);
  return call;
}
