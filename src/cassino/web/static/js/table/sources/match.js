/** @import {MatchView, Selection, Source, View} from "../model/types.js" */
import { request } from "../../shared/api.js";
import { patientRequest } from "../../shared/patient-request.js";
import { say, sentenceOf } from "../../shared/text.js";
import { queryOf } from "../model/selection.js";
import { forgetUnsent, keepUnsent, unsentMove } from "./unsent.js";

/**
 * The whole view, from an answer that leaves out the rules and the events that the view before it had.
 * @param {MatchView} before
 * @param {MatchView} answer
 * @returns {MatchView}
 */
function continued(before, answer) {
  return {
    ...before,
    ...answer,
    continues: false,
    events: [...before.events, ...answer.events],
    points: { ...before.points, ...answer.points },
    nicknames: { ...before.nicknames, ...answer.nicknames },
    marked: [...new Set([...before.marked, ...answer.marked])],
    hand_values: { ...before.hand_values, ...answer.hand_values },
  };
}

/**
 * Feed a table from a match on the server, trying again for as long as it can't be reached.
 * @param {string} id
 * @param {object} listeners
 * @param {(view: MatchView) => void} listeners.onLook told of each view that is fetched, before it is drawn
 * @param {(notice: string) => void} listeners.onNotice told of trouble, and of its end with ""
 * @returns {Source}
 */
export function matchSource(id, { onLook, onNotice }) {
  const path = `/api/matches/${encodeURIComponent(id)}`;
  /** @type {Selection | null} */
  let asked = null;
  /** @type {Promise<View> | null} the move that this page is sending */
  let sending = null;

  /** @type {MatchView | undefined} the last view that came this way, which need not be the one on the screen */
  let last;

  /** @param {string} trouble */
  const tell = (trouble) =>
    onNotice(trouble && unsentMove(id) ? [trouble, say("Your move is kept.")].join(" ") : trouble);
  const send = patientRequest(tell);

  /** @param {{ply: number, move: string}} move */
  async function sendMove(move) {
    const before = last;
    const bookmark = before?.bookmark ? { "Cassino-Bookmark": before.bookmark } : undefined;
    const answer = await patientRequest(tell, bookmark)("POST", `${path}/moves`, move);
    last = before && answer.continues ? continued(before, answer) : /** @type {MatchView} */ (answer);
    return last;
  }

  /** @type {Source["play"]} */
  const play = (ply, move) => {
    asked = null;
    keepUnsent(id, { ply, move });
    sending = sendMove({ ply, move }).finally(() => {
      sending = null;
      forgetUnsent(id, { ply, move });
    });
    return sending;
  };

  return {
    isMatch: true,
    play,
    view: async () => {
      // A move on its way is waited for, not sent again, and whoever sent it tells of its failure.
      while (sending) await Promise.allSettled([sending]);
      const unsent = unsentMove(id);
      const [sent] = await Promise.allSettled([unsent && play(unsent.ply, unsent.move)]);
      const view = await send("GET", path);
      if (sent.status === "rejected")
        onNotice([say("Your last move wasn’t played."), sentenceOf(sent.reason)].join(" "));
      last = view;
      onLook(view);
      return view;
    },
    handOver: (seat) => send("POST", `${path}/seats/${seat}/computer`),
    rematch: () => request("POST", `${path}/rematch`),
    ask: (selection) => {
      asked = selection;
      return send("GET", `${path}/selection?${queryOf(selection)}`, undefined, () => asked === selection);
    },
  };
}
