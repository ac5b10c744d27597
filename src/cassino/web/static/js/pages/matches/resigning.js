// Asking before a match is given up, with what that will cost.
/** @import {MatchView} from "../../table/model/types.js" */
import { patientRequest } from "../../shared/patient-request.js";
import { IS_OFFLINE } from "../../shared/place.js";
import { say, sayPlural } from "../../shared/text.js";
import { askFirst } from "../../table/draw/dialogs.js";
import { isShared } from "../../table/model/playback.js";

/**
 * The board of pegs shows these, so a player may well expect to keep them.
 * @param {MatchView} view
 */
function pointsGivenUp({ events, round, players, seat }) {
  const last = events.findLast((event) => event.type === "move" && event.round === round);
  const sure = (last?.type === "move" && last.earned?.[players[seat].side]) || 0;
  if (!sure) return [];
  return [
    sayPlural(
      "This round won’t be counted, so you give up your {count} point in it.",
      "This round won’t be counted, so you give up your {count} points in it.",
      sure,
    ),
  ];
}

/** @param {MatchView} view */
function costAgainstTheComputer(view) {
  const { mode, scores, seat, practice, daily } = view;
  if (practice) return [say("This is practice, so it won’t count as a loss.")];
  const score = scores[seat]
    ? sayPlural(
        "It counts as a loss, and you score only for your {count} point from finished rounds.",
        "It counts as a loss, and you score only for your {count} points from finished rounds.",
        scores[seat],
      )
    : say("It counts as a loss, and scores 0.");
  const isOneAttempt = daily?.ranked || mode === "challenge";
  const board = isOneAttempt ? [say("That score goes on the board, and there is no second attempt.")] : [];
  return [score, ...board, ...pointsGivenUp(view)];
}

/** @param {MatchView} view */
function cost(view) {
  const { mode, players, partners, seat } = view;
  if (isShared(view)) return [say("The match ends now, and {name} loses it.", { name: players[seat].name })];
  if (IS_OFFLINE) return [say("The match ends now, and you lose it.")];
  if (mode !== "friends" && mode !== "quick") return costAgainstTheComputer(view);
  const loss = partners
    ? say("The match ends now, and you and your partner lose it.")
    : say("The match ends now, and you lose it.");
  return players.length > 2 ? [loss, say("To let the others play on, choose Leave instead.")] : [loss];
}

/**
 * @param {MatchView} view
 * @param {(notice: string) => void} onNotice told of trouble, and of its end with ""
 * @returns {Promise<MatchView | null>} the match once it is over, or null if the player thought again
 */
export async function resign(view, onNotice) {
  const labels = { yes: say("Resign"), no: say("Play on") };
  if (!(await askFirst(say("Resign this match?"), cost(view).join(" "), labels))) return null;
  return patientRequest(onNotice)("POST", `/api/matches/${view.id}/resign`);
}
